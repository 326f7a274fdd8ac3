#include "tests/machines/hp41cx/reference/Cases.h"

#include "tests/support/Reference.h"
#include "tests/support/Test.h"

namespace parlor::test {
namespace {

constexpr int entryFlag = 45;

/// The others are the system's working flags.
Json comparedFlags(const Json& flags) {
    Json kept = Json::array();
    for (const int flag : flags) {
        if (flag <= 44 || flag == 48)
            kept.push_back(flag);
    }
    return kept;
}

} // namespace

Groups readGroups(const std::string& file, const char* name, char separator) {
    Groups groups;
    for (const std::string& path : {"hp41/" + file, "hp41/more-" + file}) {
        if (!hasReferenceData(path))
            continue;
        forEachReferenceCase(path, [&](const Json& item) {
            const std::string id = item[name];
            groups[id.substr(0, id.find(separator))].push_back(item);
        });
    }
    return groups;
}

void addRowsFor(const Groups& groups) {
    QTest::addColumn<bool>("unused");
    for (const auto& [name, cases] : groups)
        QTest::newRow(name.c_str()) << true;
}

void checkGroup(const Groups& groups, const std::function<std::string(const Json&)>& difference) {
    const int shown = qEnvironmentVariableIsSet("PARLOR_SHOW") ? qEnvironmentVariableIntValue("PARLOR_SHOW") : 4;
    const std::vector<Json>& cases = groups.at(QTest::currentDataTag());
    int failed = 0;
    for (const Json& item : cases) {
        const std::string text = difference(item);
        if (!text.empty() && ++failed <= shown)
            qWarning("%s", text.c_str());
    }
    QVERIFY2(failed == 0, qPrintable(QString("%1 of %2 cases differ").arg(failed).arg(cases.size())));
}

Json stateOf(const Rig& rig) {
    Json state;
    rig.machine.describe(state);
    return state;
}

std::string stateDifference(const Rig& rig, const Json& expected) {
    const Json state = stateOf(rig);
    const bool keying = std::ranges::count(expected["flags"], Json(entryFlag)) != 0;
    std::string text;
    for (const auto& [field, wanted] : expected.items()) {
        const bool flags = field == "flags";
        const Json got = flags ? comparedFlags(state[field]) : state[field];
        const Json want = flags ? comparedFlags(wanted) : wanted;
        if (got != want && !(field == "x" && keying))
            text += " " + field + " is " + got.dump() + ", not " + want.dump() + ";";
    }
    return text;
}

} // namespace parlor::test
