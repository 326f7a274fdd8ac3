#include "games/pool64/Planner.h"
#include "games/pool64/Pool64.h"
#include "tests/games/pool64/rig/Player.h"
#include "tests/games/pool64/rig/Referee.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;
using namespace parlor::pool64;
using pool64::test::Player;

class RulesTest : public QObject {
    Q_OBJECT

    // A cue ball, a ball in line with the top left pocket, and the crosshair that sinks it; a ball out of the way.
    static constexpr Point cue{102, 136}, sitter{77, 111}, potIt{62, 96}, far{280, 190};
    static constexpr Point intoThePocket{42, 76};

    static Json statusOf(const Player& player) { return game().status(player.session.machine()); }
    static Progress progressOf(const Player& player) { return game().progress(player.session.machine()); }

    /// A crosshair with which the cue ball follows the only ball left off the table.
    static Point potAndScratch(const Player& player) {
        Simulation table(player.session.machine());
        const Scene start = table.scene();
        for (double degrees = -16; degrees < 16; degrees += 0.1) {
            const Point crosshair =
                crosshairFor(start.cueBall(), rotated(start.ball(1).place - start.cueBall(), degrees), 120);
            table.setScene(start);
            table.shoot(crosshair);
            while (table.rollFrame()) {
            }
            if (!table.scene().ball(0).on && !table.scene().ball(1).on)
                return crosshair;
        }
        return start.cueBall();
    }

private slots:
    void joystickPlayerClearsTheTable() {
        Player player({}, 7);
        pool64::test::Referee referee;
        std::string faults;
        player.onFrame = [&](const Scene& scene) { faults += referee.watch(scene); };
        player.hold(2, stick::fire);
        while (player.scene().phase() != Phase::Over && player.scene().shots() < 20) {
            if (player.scene().phase() == Phase::Place)
                player.stickTo(bestPlacing(player.scene()));
            Planner planner(Simulation(player.session.machine()), strengths.back());
            std::optional<Point> crosshair;
            while (!crosshair)
                crosshair = planner.think();
            player.stickTo(*crosshair);
            QCOMPARE(length(player.scene().crosshair() - *crosshair), 0.0);
            player.rollOut();
        }
        QCOMPARE(faults, "");
        QCOMPARE(referee.games, 1);
        QCOMPARE(statusOf(player)["scores"].dump(), "[6,0]");
        QCOMPARE(progressOf(player).results.at(0).count, referee.shots);
    }

    void ranks_data() {
        QTest::addColumn<int>("shots");
        QTest::addColumn<QString>("rank");
        for (const auto& [shots, rank] : {std::pair{1, "Pro"},
                                          {10, "Pro"},
                                          {11, "Pool Shark"},
                                          {15, "Pool Shark"},
                                          {16, "Amateur"},
                                          {22, "Amateur"},
                                          {23, "Novice"},
                                          {260, "Novice"}})
            QTest::addRow("%d", shots) << shots << rank;
    }
    void ranks() {
        QFETCH(int, shots);
        QFETCH(QString, rank);
        Player player({{"players", "1"}});
        player.arrange({sitter}, 5, shots - 1);
        QVERIFY(statusOf(player)["rank"].is_null());
        player.play(cue, potIt);
        player.session.runFrames(12);
        QCOMPARE(statusOf(player)["rank"].get<std::string>(), rank.toStdString());
        QCOMPARE(player.textAt(11, true), rank.toUpper().toStdString());
        QVERIFY(player.textAt(0, true).ends_with("SHOTS " + std::to_string(shots)));
    }

    void mostBallsWins_data() {
        QTest::addColumn<int>("firstScore");
        QTest::addColumn<QString>("card");
        QTest::addColumn<Result::Outcome>("outcome");
        QTest::newRow("4-2") << 3 << "ANN WINS/4 BALLS TO 2" << Result::Outcome::Won;
        QTest::newRow("3-3") << 2 << "A TIE/3 BALLS TO 3" << Result::Outcome::Tied;
        QTest::newRow("1-5") << 0 << "PLAYER 2 WINS/5 BALLS TO 1" << Result::Outcome::Lost;
    }
    void mostBallsWins() {
        QFETCH(int, firstScore);
        Player player({{"players", "2"}, {"player1", "Ann"}});
        player.arrange({sitter}, firstScore);
        player.play(cue, potIt);
        player.session.runFrames(12);
        QTEST(QString::fromStdString(player.textAt(11, true) + "/" + player.textAt(14)), "card");
        QTEST(progressOf(player).results.at(0).outcome, "outcome");
        QVERIFY(statusOf(player)["rank"].is_null());
    }

    void turnGoesOnWhileBallsDropIntoThePlayersTray() {
        Player player({{"players", "2"}});
        player.arrange({sitter, far, {280, 120}}, 1);
        player.play(cue, potIt);
        QCOMPARE(player.scene().player(), 1);
        QCOMPARE(player.scene().score(1), 2);
        QVERIFY(player.scene().ball(1).place.x < cushions.left);
        QVERIFY(player.scene().ball(6).place.x > cushions.right);
        QCOMPARE(length(player.scene().crosshair() - rounded(player.scene().cueBall())), 0.0);

        player.clickAt(crosshairFor(player.scene().cueBall(), far - player.scene().cueBall(), 80));
        player.rollOut();
        QCOMPARE(player.scene().phase(), Phase::Aim);
        QCOMPARE(player.scene().player(), 2);
        QCOMPARE(player.textAt(24), "PLAYER 2 TO SHOOT");
    }

    void scratches_data() {
        QTest::addColumn<int>("players");
        QTest::addColumn<bool>("pocketed");
        QTest::addColumn<int>("credit");
        QTest::newRow("in a pocket") << 2 << true << 2;
        QTest::newRow("touching nothing") << 2 << false << 2;
        QTest::newRow("with no ball to give back") << 2 << true << 0;
        QTest::newRow("alone") << 1 << false << 4;
    }
    void scratches() {
        QFETCH(int, players);
        QFETCH(bool, pocketed);
        QFETCH(int, credit);
        Player player({{"players", std::to_string(players)}});
        const Point start = player.scene().cueBall(), footSpot = player.scene().ball(1).place;
        player.session.pointAt(cue);
        player.arrange({start, footSpot}, credit); // both spots are taken
        player.play(cue, pocketed ? intoThePocket : cue + Point{20, 0});

        const Scene after = player.scene();
        QCOMPARE(after.phase(), Phase::Place);
        QCOMPARE(after.player(), players);
        QCOMPARE(after.shots(), 1);
        QCOMPARE(after.score(1), std::max(credit - 1, 0));
        QCOMPARE(after.score(2), 4 - credit);
        QCOMPARE(pool64::test::Referee().watch(after), "");
        QVERIFY(player.textAt(24).starts_with("SCRATCH!"));
    }

    void lastBallComesBackIfTheCueBallFallsWithIt() {
        for (const int players : {1, 2}) {
            Player player({{"players", std::to_string(players)}});
            const Point start = player.scene().cueBall();
            player.arrange({{64, 98}}, players == 1 ? 5 : 0);
            player.clickAt(cue);
            player.clickAt(potAndScratch(player));
            player.rollOut();
            QCOMPARE(player.scene().shots(), 1);
            QCOMPARE(player.scene().phase(), Phase::Place);
            QCOMPARE(player.scene().score(1) + player.scene().score(2), 5);
            QVERIFY(player.scene().ball(1).on && player.scene().ball(1).place.x > scratchLine);
            QCOMPARE(length(player.scene().cueBall() - start), 0.0);
        }
    }

    void resultStandsAndTheOtherPlayerBreaksTheRematch() {
        for (const char* video : {"ntsc", "pal"}) {
            Player player({{"players", "2"}, {"video", video}});
            for (const int breaker : {2, 1}) {
                player.arrange({sitter}, 3);
                player.play(cue, potIt);
                const Time ended = player.session.now();
                while (player.scene().phase() == Phase::Over && player.session.now() < ended + 3 * second)
                    player.hold(1, stick::fire, 2);
                QVERIFY(player.session.now() >= ended + 2 * second);
                QVERIFY(player.runUntil([](const Scene& scene) { return scene.phase() == Phase::Place; }));
                QCOMPARE(player.scene().player(), breaker);
                QCOMPARE(statusOf(player)["scores"].dump(), "[0,0]");
                QCOMPARE(player.scene().shots(), 0);
            }
        }
    }

    void stopLeadsFromTheResultToTheTitle() {
        Player player({{"players", "1"}});
        player.arrange({sitter}, 5);
        player.play(cue, potIt);
        player.session.run(3 * second);
        player.session.tap("STOP");
        QVERIFY(player.runUntil([](const Scene& scene) { return scene.phase() == Phase::Title; }));
        player.session.tap("2");
        QCOMPARE(player.textAt(0, true), "PLAYER 1       0 - 0        PLAYER 2");
    }
};

PARLOR_TEST(RulesTest)
#include "RulesTest.moc"
