#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

#include <chrono>
#include <fmt/format.h>
#include <random>

using namespace parlor;

class TimeTest : public QObject {
    Q_OBJECT

    static std::string asNumber(std::chrono::year_month_day date) {
        return fmt::format("{}.{:02}{}", unsigned{date.month()}, unsigned{date.day()}, int{date.year()});
    }

private slots:
    void shows_data() {
        QTest::addColumn<QString>("display");
        QTest::newRow("4.011985 SETDATE DATE") << "04/01/85 MON";
        QTest::newRow("12.252026 SETDATE DATE") << "12/25/2026:FR";
        QTest::newRow("DMY 25.122026 SETDATE DATE") << "25.12.2026 FRI";
        QTest::newRow("7.041776 DOW") << "THU";
        QTest::newRow("2.291900 DOW") << "DATA ERROR";
        QTest::newRow("1.0122 SETDATE") << "DATA ERROR";
        QTest::newRow("13.012 1.012 DDAYS") << "DATA ERROR Y";
        QTest::newRow("1.012 13.012 DDAYS") << "DATA ERROR X";
        QTest::newRow("9.10432 1 DATE+") << "OUT OF RANGE";
        QTest::newRow("1.6 SETIME") << "DATA ERROR";
        QTest::newRow("4.011985 SETDATE 0.3 SETIME -3 T+X DATE") << "03/31/85 SUN";
        QTest::newRow("4.011985 SETDATE -1.3 SETIME CLKTD CLOCK") << "1:30PM 04/01";
        QTest::newRow("4.011985 SETDATE 9.05 SETIME CLK24 CLKTD DMY CLOCK") << "09:05   01.04";
        QTest::newRow("CLOCK @4") << "4_";
        QTest::newRow("-1.3 SETSW RCLSW") << "-1.3000";
        QTest::newRow("-12.34 SETAF RCLAF") << "-12.3000";
        QTest::newRow("1.020304 SETSW SW @ENTER") << "01:02:03.04→R01";
        QTest::newRow("SW @4") << "00:00:00.00→R4_";
        QTest::newRow("1.020304 SETSW SW @BACK @1 @2") << "00:00:00.00→R12";
        QTest::newRow("1.020304 SETSW SW @ENTER @SHIFT @BACK @RCL @0 @0") << "1.0203";
        QTest::newRow("1 @STO @0 @4 2.3 @STO @0 @5 3.005 SWPT @RCL @CHS") << "01:30:00.00=D05";
        QTest::newRow("3.005 SWPT @SST @SHIFT @BACK") << "4.0050";
    }
    void shows() {
        test::Rig rig;
        rig.perform(QTest::currentDataTag());
        QTEST(QString::fromStdString(rig.shown()), "display");
    }

    void appends_data() {
        QTest::addColumn<QString>("alpha");
        QTest::newRow("13.301525 ATIME") << " 1:30:15 PM";
        QTest::newRow("FIX @0 0.05 ATIME") << "12 AM";
        QTest::newRow("FIX @5 -3.150001 ATIME24") << "15:15:00.01";
        QTest::newRow("99.7099 ATIME") << "99:70:99";
        QTest::newRow("FIX @6 4.011985 ADATE") << "04/01/1985";
        QTest::newRow("DMY 1.041985 ADATE") << "01.04.85";
    }
    void appends() {
        test::Rig rig;
        rig.perform(QTest::currentDataTag());
        QTEST(QString::fromStdString(rig.alphaText()), "alpha");
    }

    void calendarAgreesWithTheHost() {
        const std::chrono::sys_days first = std::chrono::year(1582) / 10 / 15;
        std::mt19937 random(1);
        for (int i = 0; i < 300; ++i) {
            const auto from = first + std::chrono::days(random() % 1'000'000);
            const auto to = first + std::chrono::days(random() % 1'000'000);
            test::Rig rig;
            rig.perform(asNumber(from) + " DOW");
            QCOMPARE(rig.x(), std::chrono::weekday(from).c_encoding());
            rig.perform(asNumber(from) + " " + asNumber(to) + " DDAYS");
            QCOMPARE(rig.x(), static_cast<double>((to - from).count()));
            rig.perform(asNumber(from) + " @X<>Y DATE+");
            QCOMPARE(rig.x(), std::stod(asNumber(to)));
        }
    }

    void clockTicksOnceASecond() {
        test::Rig rig(Setup{});
        rig.perform("23.5950 SETIME CLOCK");
        const std::string first = rig.shown();
        QVERIFY(first.starts_with("11:59:5"));
        rig.run(10 * second);
        QCOMPARE(rig.shown(), std::string("12:00:0") + first[7] + " AM");
        QCOMPARE(rig.machine.activity(), hp41cx::Activity::Idle);
    }

    void runningStopwatchDoesNotFlicker() {
        test::Rig rig;
        rig.perform("SW @1 @2 @R/S");
        for (int i = 0; i < 100; ++i) {
            rig.run(33 * millisecond);
            QVERIFY2(rig.shown().starts_with("00:00:0"), rig.shown().c_str());
        }
        rig.machine.settle();
        QVERIFY(rig.shown().starts_with("00:00:03.") && rig.shown().ends_with("→R12"));
    }

    void stopwatchRunsThroughZeroAndWhileOff() {
        test::Rig rig(Setup{});
        rig.perform("-0.003 SETSW RUNSW @ON");
        rig.run(100 * second);
        rig.perform("@ON STOPSW");
        rig.run(50 * second);
        rig.execute("RCLSW");
        QVERIFY(rig.x() > 0.011 && rig.x() < 0.0112);
    }
};

PARLOR_TEST(TimeTest)
#include "TimeTest.moc"
