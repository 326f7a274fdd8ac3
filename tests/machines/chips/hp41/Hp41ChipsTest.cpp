#include "machines/chips/hp41/KeyScanner.h"
#include "machines/chips/hp41/LcdDriver.h"
#include "machines/chips/hp41/TimerChip.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::hp41;

class Hp41ChipsTest : public QObject {
    Q_OBJECT

    static constexpr unsigned clock = 0, alarm = 2, status = 3, interval = 5, alarmOn = 11, start = 13, pointAtB = 14;

private slots:
    void displayShiftsOnlyTheNamedRings() {
        LcdDriver lcd;
        lcd.write(6, 0x104'003'0C2'001); // four cells at the right
        QCOMPARE(lcd.cells(), (LcdDriver::Cells{0, 0, 0, 0, 0, 0, 0, 0, 0x001, 0x0C2, 0x003, 0x104}));
        lcd.write(10, 0xF); // ring a alone
        QCOMPARE(lcd.cells(), (LcdDriver::Cells{0, 0, 0, 0, 0, 0, 0, 0x001, 0x002, 0x0C3, 0x004, 0x10F}));
        QCOMPARE(lcd.read(14), u64{0x10F});
        QCOMPARE(lcd.cells().front(), u16{0x10F});
    }

    void keyFlagClearsOnlyOnceTheKeyIsUp() {
        KeyScanner keys;
        keys.setKey(0x13, true, 0);
        keys.reset();
        QVERIFY(keys.test(1, 32));
        keys.setKey(0x13, false, 2);
        QVERIFY(keys.test(3, 32));
        keys.reset();
        QVERIFY(!keys.test(4, 32));
    }

    void keysHaveNoQueueAndAreDebounced() {
        KeyScanner keys;
        for (const u8 code : {u8{0x13}, u8{0x80}}) {
            keys.setKey(code, true, 0);
            keys.setKey(code, false, 0);
        }
        QCOMPARE(keys.code(), u8{0x13});
        keys.reset();
        QVERIFY(!keys.test(100, 32));
        keys.setKey(0x34, true, 101);
        QVERIFY(!keys.test(131, 32));
        QVERIFY(keys.test(132, 32));
        QCOMPARE(keys.code(), u8{0x34});
    }

    void clocksCountInDecimalWhileTheyRun() {
        TimerChip timer;
        timer.startCalendar(99);
        timer.advance(1);
        QCOMPARE(timer.read(clock), u64{0x100});
        timer.write(pointAtB, 0);
        QCOMPARE(timer.read(clock), u64{0});
        timer.write(start, 0);
        timer.advance(1234);
        QCOMPARE(timer.read(clock), u64{0x1234});
    }

    void alarmAsksForServiceUntilCleared() {
        TimerChip timer;
        timer.startCalendar(1000);
        timer.write(alarm, 0x1500);
        timer.write(alarmOn, 0);
        QCOMPARE(timer.ticksToEvent(), 500);
        timer.advance(499);
        QVERIFY(!timer.requestsService());
        timer.advance(7);
        QVERIFY(timer.requestsService());
        timer.write(status, 0);
        QVERIFY(!timer.requestsService());
    }

    void intervalRepeatsAndIgnoresTimeInStorage() {
        TimerChip timer;
        timer.write(interval, 0x50);
        timer.skip(1'000'000);
        QVERIFY(!timer.requestsService());
        timer.advance(60);
        QCOMPARE(timer.read(status) & 0x1F, u64{0x10});
        QCOMPARE(timer.ticksToEvent(), 40);
    }
};

PARLOR_TEST(Hp41ChipsTest)
#include "Hp41ChipsTest.moc"
