#include "machines/cpu/mc6809/Bare6809.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;
using namespace parlor::mc6809;

/// Single instructions, recorded from independent emulators.
class Mc6809ReferenceTest : public QObject {
    Q_OBJECT

    Bare6809 machine_;

    /// The first difference from the recording; empty if there is none.
    std::string run(const nlohmann::json& vector) {
        const nlohmann::json& initial = vector["initial"];
        const nlohmann::json& final = vector["final"];
        Mc6809& cpu = machine_.cpu = {};
        const std::map<std::string, u16*> words{
            {"pc", &cpu.pc}, {"s", &cpu.s}, {"u", &cpu.u}, {"x", &cpu.x}, {"y", &cpu.y}};
        const std::map<std::string, u8*> bytes{{"a", &cpu.a}, {"b", &cpu.b}, {"dp", &cpu.dp}, {"cc", &cpu.cc}};
        for (const auto& [name, word] : words)
            *word = initial[name];
        for (const auto& [name, byte] : bytes)
            *byte = initial[name];
        for (const nlohmann::json& cell : initial["ram"])
            machine_.ram[cell[0]] = cell[1];
        machine_.cycles = 0;
        machine_.step();

        for (const auto& [name, word] : words)
            if (*word != final[name])
                return name;
        for (const auto& [name, byte] : bytes)
            if ((*byte ^ final[name].get<int>()) & (name == "cc" ? vector["cc_mask"].get<int>() : 0xFF))
                return name;
        for (const nlohmann::json& cell : final["ram"]) {
            if (machine_.ram[cell[0]] != cell[1])
                return "memory";
            std::erase(machine_.written, cell[0].get<u16>());
        }
        if (!machine_.written.empty())
            return "a stray write";
        const bool timed = vector["cycles"].is_null() ? cpu.asleep() : machine_.cycles == vector["cycles"];
        return timed ? "" : "cycles";
    }

private slots:
    void initTestCase() { PARLOR_NEEDS_REFERENCE(); }

    void passesEveryVector() {
        int failures = 0;
        const int count =
            test::forEachReferenceCase("coco3/mc6809-vectors.jsonl.gz", [&](const nlohmann::json& vector) {
                if (const std::string fault = run(vector); !fault.empty() && ++failures <= 20)
                    qWarning("%s: %s", vector["name"].get<std::string>().c_str(), fault.c_str());
            });
        qInfo("%d of %d vectors pass", count - failures, count);
        QVERIFY(count > 0);
        QCOMPARE(failures, 0);
    }
};

PARLOR_TEST(Mc6809ReferenceTest)
#include "Mc6809ReferenceTest.moc"
