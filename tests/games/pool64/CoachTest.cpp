#include "games/pool64/Pool64.h"
#include "machines/core/Snapshot.h"
#include "tests/games/Scribble.h"
#include "tests/games/pool64/rig/Player.h"
#include "tests/games/pool64/rig/Referee.h"
#include "tests/games/pool64/rig/Solo.h"
#include "tests/support/Test.h"

using namespace parlor;
using namespace parlor::pool64;
using pool64::test::Player;

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void previewedPathsAreTheOnesThatTheShotTakes() {
        Player player({{"players", "1"}}, 3);
        QVERIFY(game().advise(player.session.machine()).paths.empty());
        for (int shot = 0; shot < 6; ++shot) {
            if (player.scene().phase() == Phase::Place)
                player.hold(2, stick::fire);
            const Shot best = rankedShots(player.scene()).front();
            player.session.pointAt(
                crosshairFor(player.scene().cueBall(), rotated(best.direction, shot), best.distance));
            const Advice advice = game().advise(player.session.machine());

            std::array<std::vector<Point>, ballCount> taken;
            int firstHit = 0;
            player.onFrame = [&](const Scene& scene) {
                if (scene.phase() != Phase::Roll && !taken[0].empty())
                    return;
                firstHit = scene.at(Scene::FirstHit);
                for (int number = 0; number < ballCount; ++number)
                    if (auto& path = taken[static_cast<std::size_t>(number)];
                        path.empty() || length(path.back() - scene.clothPlace(number)) > 0)
                        path.push_back(scene.clothPlace(number));
            };
            player.onFrame(player.scene());
            player.session.apply(JoystickAction{2, stick::fire});
            player.runUntil([](const Scene& scene) { return scene.phase() == Phase::Roll; });
            player.session.apply(JoystickAction{2, 0});
            player.rollOut();

            const auto same = [](Point a, Point b) { return length(a - b) == 0; };
            QCOMPARE(advice.paths.size(), firstHit == 0 ? 1U : 2U);
            QVERIFY(std::ranges::equal(advice.paths[0], taken[0], same));
            QVERIFY(firstHit == 0 ||
                    std::ranges::equal(advice.paths[1], taken[static_cast<std::size_t>(firstHit)], same));
        }
    }

    void computerPlaysItsTurnsThroughTheJoystickAlone() {
        Player player({{"players", "2"}, {"opponent", "hard"}});
        player.play({100, 150}, {120, 150}); // a scratch hands it the table
        pool64::test::Referee referee;
        std::string faults;
        player.onFrame = [&](const Scene& scene) { faults += referee.watch(scene); };
        player.session.onInput = [&](const Input& input) {
            const auto* action = std::get_if<JoystickAction>(&input.action);
            faults += action != nullptr && action->port == 1 ? "" : "not player two's stick";
        };
        player.session.runFrames(1);
        player.session.setStick(2, stick::up); // people cannot meddle
        player.session.pilot()->point({70, 100});
        QVERIFY(player.runUntil([](const Scene& scene) { return scene.score(2) >= 3 || scene.player() == 1; }));
        QCOMPARE(faults, "");
        QVERIFY(player.scene().score(2) >= 1);
        QVERIFY(player.textAt(0, true).ends_with("COMPUTER"));
    }

    void computerIsAPureFunctionOfTheGame() {
        std::array<u64, 2> hashes{};
        for (std::size_t run = 0; run < hashes.size(); ++run) {
            Player player({{"players", "2"}, {"opponent", "easy"}});
            player.play({100, 150}, {120, 150});
            const Time end = player.session.now() + 8 * second;
            while (player.session.now() < end)
                player.session.runUntil(std::min(end, player.session.now() + (run == 0 ? second : 7 * millisecond)));
            QCOMPARE(player.scene().shots(), 2);
            hashes[run] = stateHash(player.session.machine());
        }
        QCOMPARE(hashes[0], hashes[1]);
    }

    void strongerLevelsNeedFewerShots() {
        constexpr int games = 8;
        std::vector<int> totals;
        int mostThoughts = 0;
        for (const Strength& strength : strengths) {
            totals.push_back(0);
            for (u32 seed = 1; seed <= games; ++seed)
                totals.back() += pool64::test::computerShots(seed, strength, mostThoughts);
        }
        QVERIFY(totals[0] > totals[1] && totals[1] > totals[2]);
        QVERIFY(totals[2] < 8 * games);
        QVERIFY(mostThoughts < Planner::mostThoughts);
    }

    void anyMemoryCanBeDescribed() {
        Player player({{"players", "2"}});
        player.clickAt({100, 150});
        player.session.pointAt({250, 154});
        parlor::test::describeScribbledCopies(player.session, 0x9000, 0x9900, 200);
        // The coach runs whatever the program has become.
        parlor::test::describeScribbledCopies(player.session, 0xA000, 0xD000, 32);
    }
};

PARLOR_TEST(CoachTest)
#include "CoachTest.moc"
