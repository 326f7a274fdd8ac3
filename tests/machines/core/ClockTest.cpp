#include "machines/core/Time.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void convertsExactlyForACentury() {
        std::mt19937_64 random(1);
        for (const Clock clock : {Clock{14'318'180, 14}, Clock{17'734'475, 18 * 19'656}, Clock{6700, 1}}) {
            for (int i = 0; i < 10'000; ++i) {
                const auto time = static_cast<Time>(random() % never >> random() % 50);
                const i64 tick = clock.tickAt(time);
                QVERIFY(clock.timeOf(tick) >= time);
                QVERIFY(tick == 0 || clock.timeOf(tick - 1) < time);
                QCOMPARE(clock.tickAt(clock.timeOf(tick)), tick);
            }
        }
    }
};

PARLOR_TEST(ClockTest)
#include "ClockTest.moc"
