#include "machines/cpu/mc6809/Bare6809.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::mc6809;

/// What the single-instruction vectors cannot show.
class InterruptsTest : public QObject {
    Q_OBJECT

    static constexpr u16 start = 0x1000, stack = 0x0800, onFirq = 0x2000, onIrq = 0x3000, onNmi = 0x4000;
    static constexpr u8 nop = 0x12, sync = 0x13, rti = 0x3B, cwai = 0x3C;

    static Bare6809 running(const Bytes& code, u8 cc = 0) {
        Bare6809 machine{.cpu = {.pc = start, .x = 0x1234, .s = stack, .cc = cc, .nmiArmed = true}};
        std::copy(code.begin(), code.end(), &machine.ram[start]);
        for (const auto& [vector, handler] :
             {std::pair{vectorOf::firq, onFirq}, {vectorOf::irq, onIrq}, {vectorOf::nmi, onNmi}}) {
            machine.ram[vector] = static_cast<u8>(handler >> 8);
            machine.ram[handler] = rti;
        }
        return machine;
    }

private slots:
    void entersAndReturns_data() {
        QTest::addColumn<int>("handler");
        QTest::addColumn<int>("stacked");
        QTest::addColumn<int>("cycles");
        QTest::addColumn<int>("flags");
        QTest::newRow("IRQ") << int{onIrq} << 12 << 19 << 0x90;
        QTest::newRow("FIRQ, before IRQ") << int{onFirq} << 3 << 10 << 0x50;
        QTest::newRow("NMI, before both") << int{onNmi} << 12 << 19 << 0xD0;
    }
    void entersAndReturns() {
        QFETCH(int, handler);
        Bare6809 machine = running({nop});
        machine.cpu.irq = true;
        machine.cpu.firq = handler != onIrq;
        if (handler == onNmi)
            machine.cpu.triggerNmi();
        machine.step();
        QCOMPARE(machine.cpu.pc, handler);
        QTEST(stack - machine.cpu.s, "stacked");
        QTEST(static_cast<int>(machine.cycles), "cycles");
        QTEST(int{machine.cpu.cc}, "flags");
        machine.cpu.x = 0;
        machine.step();
        QCOMPARE(machine.cpu.pc, start);
        QCOMPARE(machine.cpu.x, handler == onFirq ? 0 : 0x1234);
    }

    void nmiWaitsForTheStackPointer() {
        Bare6809 machine = running({nop, 0x10, 0xCE, 0x07, 0x00}, flag::irqMask | flag::firqMask);
        machine.cpu.nmiArmed = false;
        machine.cpu.triggerNmi();
        machine.step();
        machine.step();
        QCOMPARE(machine.cpu.pc, start + 5);
        machine.cpu.triggerNmi();
        machine.step();
        QCOMPARE(machine.cpu.pc, onNmi);
    }

    void syncWakesOnAnyInterruptAndTakesOnlyAnUnmaskedOne() {
        for (const u8 cc : {u8{0}, flag::irqMask}) {
            Bare6809 machine = running({sync, nop}, cc);
            for (int count = 0; count < 11; ++count)
                machine.step();
            QCOMPARE(machine.cycles, 2 + 10);
            machine.cpu.irq = true;
            machine.step();
            machine.step();
            QCOMPARE(machine.cpu.pc, cc == 0 ? onIrq : start + 2);
        }
    }

    void cwaiStacksEverythingOnceEvenForFirq() {
        Bare6809 machine = running({cwai, static_cast<u8>(~flag::firqMask)}, flag::irqMask | flag::firqMask);
        machine.cpu.irq = true;
        machine.step();
        QVERIFY(machine.cpu.asleep());
        machine.cpu.firq = true;
        machine.step();
        QCOMPARE(machine.cpu.pc, onFirq);
        QCOMPARE(machine.cpu.s, stack - 12);
        QCOMPARE(machine.cycles, 20);
        machine.step();
        QCOMPARE(machine.cpu.pc, start + 2);
        QCOMPARE(machine.cpu.s, stack);
    }

    void everyCodeTakesTimeAndEnds() {
        for (int code = 0; code < 0x10000; code += code >> 9 == 0x08 ? 1 : 0x100) {
            Bare6809 machine = running({});
            std::fill(machine.ram.begin(), machine.ram.end(), static_cast<u8>(code));
            machine.ram[start] = static_cast<u8>(code >> 8);
            machine.step();
            QVERIFY(machine.cycles >= 2 && machine.cycles <= 21);
        }
    }
};

PARLOR_TEST(InterruptsTest)
#include "InterruptsTest.moc"
