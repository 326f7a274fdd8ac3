#include "games/play/script/Words.h"
#include "tests/machines/coco3/basic/Terminal.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

using namespace parlor;
using test::Terminal;

/// Replays what Tandy's ROMs were recorded doing. PARLOR_CASES may hold a pattern for the names of some.
class SessionsReferenceTest : public QObject {
    Q_OBJECT

    /// Required cases that we fail on purpose, and why.
    const std::map<std::string, std::string> departures_{
        {"hscreen/hdraw-move", "Tandy's HDRAW moves right for M-300,+0; ours moves left"},
        {"hscreen/hput-unaligned", "HPUT reads past what HGET stored, and shows what Tandy's ROM left in that RAM"}};

    static bool holds(Terminal& coco, const nlohmann::json& place) {
        const auto count = place.at("count").get<u32>();
        const auto resolve = [&](const char* key) {
            return resolveAddress(place.at(key).get<std::string>(), 1, coco.session().game(), coco.session().machine());
        };
        const Bytes bytes = coco.peek(
            place.contains("at") ? resolve("at") : Address{coco.word(resolve("via").value) + place.value("offset", 0U)},
            count);
        if (place.contains("hex"))
            return bytes == Words(place.at("hex").get<std::string>()).hexBytes();
        return crc32(0, bytes.data(), count) == std::stoul(place.at("crc32").get<std::string>(), nullptr, 16);
    }

    /// Empty if the case passes.
    static QString faultIn(const nlohmann::json& recorded) {
        Terminal coco;
        if (recorded.contains("needs"))
            coco.script("insert disk blank");
        const auto seconds = recorded.at("seconds").get<double>();
        coco.enter("CLS", seconds);
        for (const nlohmann::json& line : recorded.at("typed"))
            coco.enter(line.get<std::string>(), seconds);
        QStringList expected;
        for (const nlohmann::json& row : recorded.at("screen"))
            expected << QString::fromStdString(row.get<std::string>());
        if (coco.screen() != expected)
            return "shows " + coco.screen().join('|');
        for (const nlohmann::json& place : recorded.value("memory", nlohmann::json::array()))
            if (!holds(coco, place))
                return "memory differs";
        return {};
    }

    static int forEachCase(const std::string& file, const std::function<void(const nlohmann::json&)>& visit) {
        try {
            test::forEachReferenceCase(file, [](const nlohmann::json&) {});
        } catch (const std::runtime_error&) {
            return 0;
        }
        return test::forEachReferenceCase(file, visit);
    }

private slots:
    void initTestCase() { PARLOR_NEEDS_REFERENCE(); }

    void requiredCasesPass() {
        const QString chosen = qEnvironmentVariable("PARLOR_CASES");
        std::map<bool, std::pair<int, int>> passedOf; // by whether they are optional
        QStringList faults;
        const int count = forEachCase("coco3/basic/cases.jsonl", [&](const nlohmann::json& recorded) {
            const auto name = recorded.at("name").get<std::string>();
            if (!QString::fromStdString(name).contains(chosen))
                return;
            const bool optional = recorded.contains("optional");
            const QString fault = faultIn(recorded);
            passedOf[optional].first += fault.isEmpty();
            ++passedOf[optional].second;
            if (fault.isEmpty() || optional)
                return;
            const auto known = departures_.find(name);
            qInfo("%s: %s", name.c_str(), known == departures_.end() ? qPrintable(fault) : known->second.c_str());
            if (known == departures_.end())
                faults << QString::fromStdString(name);
        });
        if (count == 0)
            QSKIP("no reference data");
        const auto [passed, required] = passedOf[false];
        qInfo("required: %d of %d; optional: %d of %d", passed, required, passedOf[true].first, passedOf[true].second);
        QCOMPARE(faults, QStringList());
        QVERIFY(passed * 100 >= required * 97);
    }

    /// In the machine's own time, which is the same on every host.
    void keepsTandysPace() {
        const QStringList loops{"empty-loop", "goto-count", "arithmetic", "gosub", "sieve"};
        QStringList faults;
        const int count = forEachCase("coco3/basic/speed.jsonl", [&](const nlohmann::json& recorded) {
            Terminal coco;
            for (const nlohmann::json& line : recorded.at("typed"))
                coco.enter(line.get<std::string>(), 0.5);
            coco.script("type RUN");
            const Time start = coco.session().now();
            coco.enter("", 0);
            const QString name = QString::fromStdString(recorded.at("name").get<std::string>());
            const QString result = QString::fromStdString(recorded.at("result").get<std::string>());
            const auto ratio = [&] {
                return static_cast<double>(coco.session().now() - start) / second /
                       recorded.at("seconds").get<double>();
            };
            while (coco.screen().value(0) != result && ratio() < 2)
                coco.script("wait 0.05");
            qInfo("%s: %.2f of Tandy's time", qPrintable(name), ratio());
            if (ratio() > 1.25 || (loops.contains(name) && ratio() < 0.75))
                faults << name;
        });
        if (count == 0)
            QSKIP("no reference data");
        QCOMPARE(faults, QStringList());
    }
};

PARLOR_TEST(SessionsReferenceTest)
#include "SessionsReferenceTest.moc"
