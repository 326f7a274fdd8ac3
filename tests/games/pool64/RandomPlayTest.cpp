#include "machines/core/Settings.h"
#include "tests/games/pool64/rig/Monkey.h"
#include "tests/support/Test.h"

using namespace parlor;

/// `parlor-pool-bench random` does the same for an hour.
class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    void breaksNoRuleAndNeverSticks() {
        for (const Settings& settings : {Settings{}, Settings{{"players", "2"}, {"video", "pal"}}}) {
            const auto report = pool64::test::playAtRandom({.seed = 4, .settings = settings}, 60 * second);
            QCOMPARE(report.fault, "");
            QVERIFY(report.referee.shots >= 8 && report.referee.scratches > 0);
            QVERIFY(report.mostLateInAShot <= 3);
        }
    }
};

PARLOR_TEST(RandomPlayTest)
#include "RandomPlayTest.moc"
