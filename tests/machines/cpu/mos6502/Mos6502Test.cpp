#include "machines/cpu/mos6502/Bare6502.h"
#include "machines/cpu/mos6502/Disassembler.h"
#include "tests/machines/cpu/mos6502/Rig.h"
#include "tests/support/Test.h"

#include <algorithm>

using namespace parlor;

class Mos6502Test : public QObject {
    Q_OBJECT

    static constexpr u16 origin = 0x02F0, irqHandler = 0x4000, nmiHandler = 0x5000;
    static constexpr u8 nop = 0xEA;

    /// The code at `origin` among NOPs, with interrupts enabled.
    static void load(test::Rig& rig, const QByteArray& hex) {
        rig.ram.fill(nop);
        std::ranges::copy(QByteArray::fromHex(hex), rig.ram.begin() + origin);
        std::ranges::copy(std::array<u8, 6>{0, nmiHandler >> 8, 0, 0, 0, irqHandler >> 8}, rig.ram.begin() + 0xFFFA);
        rig.cpu.jump(origin);
        rig.cpu.s = 0xFF;
        rig.cpu.p = mos6502::flag::unused;
    }

    /// How far past `origin` the interrupt came, or -1.
    static int interruptedAt(test::Rig& rig) {
        for (int steps = 0; steps < 8 && rig.cpu.pc < irqHandler; ++steps)
            rig.step();
        return rig.cpu.pc < irqHandler ? -1 : (rig.ram[0x1FE] | rig.ram[0x1FF] << 8) - origin;
    }

private slots:
    void takesIrq_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("masked");
        QTest::addColumn<int>("irqFrom");
        QTest::addColumn<int>("heldCycle");
        QTest::addColumn<int>("offset");
        const auto row = [](const char* name, const char* code, bool masked, int irqFrom, int heldCycle, int offset) {
            QTest::newRow(name) << QByteArray(code) << masked << irqFrom << heldCycle << offset;
        };
        row("in the last cycle but one", "AD0010", false, 2, -1, 3);
        row("in the last cycle", "AD0010", false, 3, -1, 4);
        row("masked", "EA", true, 0, -1, -1);
        row("CLI waits an instruction", "58", true, 0, -1, 2);
        row("SEI is too late", "78", false, 0, -1, 1);
        row("a taken branch delays it", "D000", false, 1, -1, 3);
        row("but not across a page", "D010", false, 2, -1, 0x12);
        row("while RDY holds the last cycle", "EA", false, 2, 1, 1);
        row("CLI acts while held", "58", true, 0, 1, 1);
        row("SEI acts while held", "78", false, 2, 1, -1);
    }

    void takesIrq() {
        QFETCH(QByteArray, code);
        QFETCH(bool, masked);
        QFETCH(int, irqFrom);
        QFETCH(int, heldCycle);
        test::Rig rig;
        load(rig, code);
        rig.cpu.p |= masked ? mos6502::flag::interrupt : u8{0};
        rig.pins = [&](int cycle) {
            rig.cpu.setIrq(cycle >= irqFrom);
            return heldCycle >= 0 && cycle >= heldCycle && cycle < heldCycle + 4;
        };
        QTEST(interruptedAt(rig), "offset");
    }

    void nmiIsAnEdge() {
        test::Rig rig;
        load(rig, "");
        rig.cpu.setNmi(true);
        QCOMPARE(interruptedAt(rig), 1);
        for (int steps = 0; steps < 5; ++steps)
            rig.step();
        QCOMPARE(rig.cpu.pc, nmiHandler + 5);
    }

    void nmiTakesOverBrk() {
        for (const int arrival : {3, 4}) {
            test::Rig rig;
            load(rig, "00");
            rig.pins = [&](int cycle) {
                rig.cpu.setNmi(cycle >= arrival);
                return false;
            };
            rig.step();
            QCOMPARE(rig.cpu.pc, arrival == 3 ? nmiHandler : irqHandler);
            QVERIFY((rig.ram[0x1FD] & mos6502::flag::brk) != 0);
        }
    }

    void heldStoreLosesItsMask() {
        for (const bool held : {false, true}) {
            test::Rig rig;
            load(rig, "9E0010"); // SHX $1000,Y
            rig.cpu.x = 0xFF;
            rig.pins = [&](int cycle) { return held && cycle == 3; };
            rig.step();
            QCOMPARE(rig.ram[0x1000], held ? 0xFF : 0x11);
        }
    }

    void onlyResetEndsAJam() {
        test::Rig rig;
        load(rig, "02");
        rig.step();
        rig.cpu.setNmi(true);
        QCOMPARE(interruptedAt(rig), -1);
        QVERIFY(rig.cpu.jammed());
        rig.cpu.reset();
        rig.step();
        QCOMPARE(rig.cpu.pc, 0);
        QCOMPARE(rig.cpu.s, 0xFC);
    }

    void callsARoutine() {
        const auto bare = std::make_unique<Bare6502>();
        // SED, CLC, LDA #$19, ADC #$28, RTS; then a JMP to itself.
        std::ranges::copy(QByteArray::fromHex("F818A9196928604C0703"), bare->ram.begin() + 0x300);
        QVERIFY(bare->call(0x300));
        QCOMPARE(bare->cpu.a, 0x47);
        QCOMPARE(bare->cycles, 14);
        QVERIFY(!bare->call(0x307, 1000));
    }

    void disassembles() {
        const auto text = [](std::array<u8, 3> bytes) { return mos6502::disassemble(0x1000, bytes).text; };
        QCOMPARE(text({0xA9, 0x07}), "LDA #$07");
        QCOMPARE(text({0xB1, 0xFB}), "LDA ($FB),Y");
        QCOMPARE(text({0x6C, 0x14, 0x03}), "JMP ($0314)");
        QCOMPARE(text({0xD0, 0xFE}), "BNE $1000");
        QCOMPARE(text({0x0A}), "ASL A");
        const Instruction store = mos6502::disassemble(0, {0x9D, 0x00, 0x04});
        QCOMPARE(store.code, "9D 00 04");
        QCOMPARE(store.target, 0x400U);
    }
};

PARLOR_TEST(Mos6502Test)
#include "Mos6502Test.moc"
