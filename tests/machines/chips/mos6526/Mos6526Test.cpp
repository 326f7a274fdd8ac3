#include "machines/chips/mos6526/Mos6526.h"
#include "tests/support/Test.h"

using namespace parlor;

class Mos6526Test : public QObject {
    Q_OBJECT

    using enum Mos6526::Register;
    static constexpr u8 start = 0x01, oneShot = 0x08, forceLoad = 0x10, sends = 0x40;

    /// A chip in which each access takes a cycle.
    struct Rig {
        Mos6526 cia;
        i64 cycle = 0;

        explicit Rig(Mos6526::Model model = Mos6526::Model::Mos6526) : cia(model) {}
        void wait(i64 cycles) { cia.runTo(cycle += cycles); }
        int read(Mos6526::Register reg) {
            wait(1);
            return cia.read(reg);
        }
        void write(Mos6526::Register reg, int value) {
            wait(1);
            cia.write(reg, static_cast<u8>(value));
        }
        void startTimer(Mos6526::Register control, int latch, int mode) {
            write(control == ControlA ? TimerALow : TimerBLow, latch & 0xFF);
            write(control == ControlA ? TimerAHigh : TimerBHigh, latch >> 8);
            wait(4);
            write(control, mode);
        }
        QList<int> watch(Mos6526::Register reg, int cycles, int mask = 0xFF) {
            QList<int> seen;
            while (seen.size() < cycles)
                seen << (read(reg) & mask);
            return seen;
        }
        void setTime(const QList<int>& hoursToTenths) {
            for (int index = 0; index < 4; ++index)
                write(static_cast<Mos6526::Register>(Hours - index), hoursToTenths[index]);
        }
        QList<int> time() { return {read(Hours), read(Minutes), read(Seconds), read(Tenths)}; }
        void pulseMains(int count) {
            while (count-- > 0)
                cia.pulseTod();
        }
    };

private slots:
    void timerStartsLateAndNeverShowsZero() {
        Rig rig;
        rig.startTimer(ControlA, 3, start);
        QCOMPARE(rig.watch(TimerALow, 10), QList<int>({3, 3, 2, 1, 3, 3, 2, 1, 3, 3}));
    }

    void oneShotStopsItself() {
        Rig rig;
        rig.startTimer(ControlA, 2, start | oneShot);
        QCOMPARE(rig.watch(TimerALow, 7), QList<int>({2, 2, 1, 2, 2, 2, 2}));
        QCOMPARE(rig.read(ControlA), int{oneShot});
    }

    void timerBCountsTimerA() {
        Rig rig;
        rig.startTimer(ControlB, 2, start | 0x40);
        rig.startTimer(ControlA, 2, start);
        QCOMPARE(rig.watch(TimerBLow, 12), QList<int>({2, 2, 2, 2, 2, 1, 1, 1, 0, 0, 2, 2}));
    }

    void timerDrivesPortB() {
        Rig pulses;
        pulses.startTimer(ControlA, 2, start | 0x02);
        QCOMPARE(pulses.watch(PortB, 7, 0x40), QList<int>({0, 0, 0, 0x40, 0, 0, 0x40}));
        Rig toggles;
        toggles.startTimer(ControlB, 2, start | 0x06);
        QCOMPARE(toggles.watch(PortB, 7, 0x80), QList<int>({0x80, 0x80, 0x80, 0, 0, 0, 0x80}));
    }

    void oldChipInterruptsACycleLater() {
        for (const auto model : {Mos6526::Model::Mos6526, Mos6526::Model::Mos8521}) {
            Rig rig(model);
            rig.write(InterruptControl, 0x81);
            rig.startTimer(ControlA, 1000, start);
            const i64 started = rig.cycle;
            int wakes = 0;
            for (; !rig.cia.irq(); ++wakes)
                rig.wait(rig.cia.nextEvent() - rig.cycle);
            QCOMPARE(rig.cycle - started, model == Mos6526::Model::Mos6526 ? 1003 : 1002);
            QVERIFY(wakes < 10);
            QCOMPARE(rig.read(InterruptControl), 0x81);
            QVERIFY(!rig.cia.irq());
        }
    }

    void readAtTheUnderflowCancelsAnOldChipsInterrupt() {
        Rig rig;
        rig.write(InterruptControl, 0x81);
        rig.startTimer(ControlA, 20, start);
        rig.wait(21);
        QCOMPARE(rig.read(InterruptControl), 0x01);
        rig.wait(5);
        QVERIFY(!rig.cia.irq());
    }

    void maskAtTheUnderflowCancelsItOnlyAfterARead() {
        for (const auto readBefore : {InterruptControl, PortA}) {
            Rig rig;
            rig.write(InterruptControl, 0x81);
            rig.startTimer(ControlA, 20, start);
            rig.wait(19);
            rig.read(readBefore);
            rig.wait(1);
            rig.write(InterruptControl, 0x01);
            rig.wait(5);
            QCOMPARE(rig.cia.irq(), readBefore != InterruptControl);
        }
    }

    void oldChipLosesTimerBFlagToARead() {
        for (const auto model : {Mos6526::Model::Mos6526, Mos6526::Model::Mos8521}) {
            Rig rig(model);
            rig.startTimer(ControlB, 20, start);
            rig.wait(20);
            QCOMPARE(rig.read(InterruptControl), 0);
            rig.wait(4);
            QCOMPARE(rig.read(InterruptControl), model == Mos6526::Model::Mos6526 ? 0 : 2);
        }
    }

    void reportsAByteAfterFifteenUnderflows() {
        Rig rig;
        rig.startTimer(ControlA, 19, start | sends);
        rig.write(Serial, 0x55);
        QCOMPARE(rig.watch(InterruptControl, 400, 0x08).indexOf(0x08), 15 * 20 + 3);
    }

    void reportsAByteCutOffWithItsClockLow() {
        for (const int cycles : {30, 50}) {
            Rig rig;
            rig.startTimer(ControlA, 19, start | sends);
            rig.write(Serial, 0x55);
            rig.wait(cycles);
            rig.write(ControlA, 0);
            rig.write(ControlA, forceLoad | sends);
            QCOMPARE(rig.read(InterruptControl) & 0x08, cycles == 30 ? 0x08 : 0);
        }
    }

    void clockCarriesIntoTheAfternoon() {
        Rig rig;
        rig.setTime({0x11, 0x59, 0x59, 9});
        rig.pulseMains(5);
        QCOMPARE(rig.time(), QList<int>({0x11, 0x59, 0x59, 9}));
        rig.pulseMains(1);
        QCOMPARE(rig.time(), QList<int>({0x92, 0, 0, 0}));
        rig.write(ControlA, 0x80);
        rig.pulseMains(50 * 3600);
        QCOMPARE(rig.time(), QList<int>({0x81, 0, 0, 0}));
    }

    void hoursStopAndFreezeTheClock() {
        Rig rig;
        rig.write(Hours, 3);
        rig.pulseMains(60);
        QCOMPARE(rig.read(Seconds), 0);
        rig.write(Tenths, 0);
        QCOMPARE(rig.read(Hours), 3);
        rig.pulseMains(66);
        QCOMPARE(rig.time(), QList<int>({3, 0, 0, 0}));
        QCOMPARE(rig.time(), QList<int>({3, 0, 1, 1}));
    }

    void alarmInterrupts() {
        Rig rig;
        rig.write(ControlB, 0x80);
        rig.setTime({2, 0, 1, 0});
        rig.write(ControlB, 0);
        rig.setTime({2, 0, 0, 0});
        rig.write(InterruptControl, 0x84);
        rig.pulseMains(59);
        rig.wait(3);
        QVERIFY(!rig.cia.irq());
        rig.pulseMains(1);
        rig.wait(3);
        QCOMPARE(rig.read(InterruptControl), 0x84);
    }
};

PARLOR_TEST(Mos6526Test)
#include "Mos6526Test.moc"
