#include "machines/chips/mos6522/Mos6522.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

class Mos6522Test : public QObject {
    Q_OBJECT

    enum : u8 {
        PortB,
        PortA,
        DirectionB,
        T1Low = 4,
        T1High,
        Latch1High = 7,
        T2Low,
        T2High,
        Shifter,
        Acr,
        Pcr,
        Ifr,
        Ier
    };

    static Mos6522 after(std::initializer_list<std::pair<u8, u8>> writes) {
        Mos6522 via;
        for (const auto& [address, value] : writes)
            via.write(address, value);
        return via;
    }

    /// A register in each of the first cycles.
    static QByteArray watch(Mos6522 via, u16 address, int cycles) {
        QByteArray values;
        for (int cycle = 1; cycle <= cycles; ++cycle) {
            via.runTo(cycle);
            values += static_cast<char>(via.peek(address));
        }
        return values.toHex(' ');
    }

private slots:
    void timer1TakesItsLatchPlusTwoCycles() {
        const Mos6522 via = after({{Acr, 0xC0}, {Ier, 0xC0}, {T1Low, 2}, {T1High, 0}});
        QCOMPARE(watch(via, T1Low, 9), "02 01 00 ff 02 01 00 ff 02");
        QCOMPARE(watch(via, Ifr, 5), "00 00 00 c0 c0");
        QCOMPARE(watch(via, PortB, 9), "7f 7f 7f ff ff ff ff 7f 7f");
    }

    void aOneShotReloadsButInterruptsOnce() {
        Mos6522 via = after({{Ier, 0xC0}, {T1Low, 2}, {T1High, 0}});
        QCOMPARE(watch(via, T1Low, 6), "02 01 00 ff 02 01");
        via.runTo(4);
        QVERIFY(via.irq());
        via.write(Latch1High, 0);
        via.runTo(100);
        QVERIFY(!via.irq());
    }

    void timer2RollsOn() {
        const Mos6522 via = after({{T2Low, 1}, {T2High, 0}});
        QCOMPARE(watch(via, T2Low, 5), "01 00 ff fe fd");
        QCOMPARE(watch(via, Ifr, 4), "00 00 20 20");
    }

    void timer2CountsPulses() {
        Mos6522 via = after({{Acr, 0x20}, {T2Low, 5}, {T2High, 0}});
        via.runTo(1000);
        for (const u8 pins : Bytes{0xBF, 0xFF, 0xBF, 0xBF})
            via.setPins(Mos6522::B, pins);
        QCOMPARE(via.peek(T2Low), 3);
    }

    void shiftsABitEveryTwoCycles() {
        QCOMPARE(watch(after({{Acr, 0x18}, {Shifter, 0x81}}), Shifter, 6), "81 03 03 06 06 0c");
        QCOMPARE(watch(after({{Acr, 0x08}, {Shifter, 0}}), Shifter, 6), "00 00 01 01 03 03");
        QVERIFY(watch(after({{Acr, 0x18}, {Shifter, 1}}), Ifr, 18).endsWith("00 04 04"));
    }

    void anEdgeLatchesThePortAndEndsTheHandshake() {
        Mos6522 via = after({{Acr, 0x01}, {Pcr, 0x08}, {Ier, 0x82}, {PortA, 0}});
        QVERIFY(!via.control2(Mos6522::A));
        via.setPins(Mos6522::A, 0x5A);
        via.setControl1(Mos6522::A, false);
        via.setPins(Mos6522::A, 0x00);
        QVERIFY(via.irq() && via.control2(Mos6522::A));
        QCOMPARE(via.read(PortA), 0x5A);
        QVERIFY(!via.irq());
    }

    void catchingUpIsTheSameAsStepping() {
        std::mt19937 random(1);
        Mos6522 lazy;
        Mos6522 eager;
        for (i64 cycle = 0; cycle < 500'000;) {
            const i64 quietUntil = lazy.nextEvent();
            for (const i64 end = cycle + 1 + static_cast<i64>(random() % 300); cycle < end;) {
                eager.runTo(++cycle);
                QVERIFY(cycle >= quietUntil || eager.irq() == lazy.irq());
            }
            lazy.runTo(cycle);
            const auto address = static_cast<u16>(random() % 16);
            QCOMPARE(lazy.read(address), eager.read(address));
            const auto value = static_cast<u8>(address == T1High || address == T2High ? random() % 2 : random());
            lazy.write(address, value);
            eager.write(address, value);
        }
    }
};

PARLOR_TEST(Mos6522Test)
#include "Mos6522Test.moc"
