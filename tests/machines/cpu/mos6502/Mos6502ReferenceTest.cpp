#include "tests/machines/cpu/mos6502/Rig.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;

class Mos6502ReferenceTest : public QObject {
    Q_OBJECT

    static bool passes(test::Rig& rig, const nlohmann::json& vector) {
        const auto& before = vector["initial"];
        const auto& after = vector["final"];
        static_cast<mos6502::Registers&>(rig.cpu) = {0,           before["a"], before["x"],
                                                     before["y"], before["s"], before["p"]};
        rig.cpu.jump(before["pc"]);
        for (const auto& cell : before["ram"])
            rig.ram[cell[0]] = cell[1];
        std::vector<test::Rig::Cycle> cycles;
        for (const auto& cycle : vector["cycles"])
            cycles.push_back({cycle[0], cycle[1], cycle[2] == "write"});

        rig.cycles.clear();
        do
            rig.step();
        while (rig.cpu.jammed() && rig.cycles.size() < cycles.size());

        const Mos6502& cpu = rig.cpu;
        bool same = rig.cycles == cycles && after["pc"] == cpu.pc && after["a"] == cpu.a && after["x"] == cpu.x &&
                    after["y"] == cpu.y && after["s"] == cpu.s && after["p"] == cpu.p;
        for (const auto& cell : after["ram"])
            same = same && cell[1] == rig.ram[cell[0]];
        return same;
    }

private slots:
    void initTestCase() { PARLOR_NEEDS_REFERENCE(); }

    void matchesEveryVector() {
        test::Rig rig;
        QStringList failures;
        const int count = test::forEachReferenceCase("commodore/6502-single-step.jsonl.gz", [&](const auto& vector) {
            if (!passes(rig, vector))
                failures << QString::fromStdString(vector["name"]);
        });
        qInfo("%lld of %d vectors pass", count - failures.size(), count);
        QVERIFY(count > 0);
        QVERIFY2(failures.isEmpty(), qPrintable(failures.mid(0, 20).join(", ")));
    }
};

PARLOR_TEST(Mos6502ReferenceTest)
#include "Mos6502ReferenceTest.moc"
