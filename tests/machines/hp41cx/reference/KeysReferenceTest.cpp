#include "tests/machines/hp41cx/reference/Cases.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

using namespace parlor;

class KeysReferenceTest : public QObject {
    Q_OBJECT

    static Json displayOf(const test::Rig& rig) {
        const Json state = test::stateOf(rig);
        std::string lit;
        for (const Json& name : state["ann"])
            lit += (lit.empty() ? "" : " ") + name.get<std::string>();
        return Json::array({state["lcd"], lit});
    }

    static std::string difference(const Json& item) {
        test::Rig rig;
        std::string told = item["id"].get<std::string>() + ":";
        for (std::size_t i = 0; i < item["keys"].size(); ++i) {
            const std::string key = item["keys"][i];
            told += " " + key;
            rig.keys(key);
            rig.finish();
            rig.run(100 * millisecond);
            if (displayOf(rig) != item["steps"][i])
                return told + " shows " + displayOf(rig).dump() + ", not " + item["steps"][i].dump();
        }
        const std::string state = test::stateDifference(rig, item["final"]);
        return state.empty() ? state : told + " ends:" + state;
    }

    test::Groups groups_;

private slots:
    void initTestCase() {
        PARLOR_NEEDS_REFERENCE();
        groups_ = test::readGroups("keys.jsonl", "id", '-');
    }
    void group_data() { test::addRowsFor(groups_); }
    void group() { test::checkGroup(groups_, difference); }
};

PARLOR_TEST(KeysReferenceTest)
#include "KeysReferenceTest.moc"
