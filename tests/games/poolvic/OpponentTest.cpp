#include "games/poolvic/Planner.h"
#include "tests/games/poolvic/Player.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>

using namespace parlor;
using namespace parlor::poolvic;
using test::VicPlayer;

/// The computer, the coach and the mouse.
class OpponentTest : public QObject {
    Q_OBJECT

    static constexpr int blind = 0, games = 400;

    /// A game to the window's target, on the coach's model. Says whether the first of the levels won.
    static bool wins(std::array<int, 2> levels, u32 seed) {
        std::mt19937 random(seed);
        Status rack{.cueBall = Cell{3, 11}};
        while (rack.objectBalls.size() < 15)
            if (const Cell cell{static_cast<int>(6 + random() % 14), static_cast<int>(5 + random() % 13)};
                std::ranges::count(rack.objectBalls, cell) == 0)
                rack.objectBalls.push_back(cell);
        Table table(rack);
        std::array<int, 2> scores{};
        const int target = game().windowSettings.number("target").value_or(0);
        for (std::size_t turn = seed % 2; std::ranges::max(scores) < target;) {
            const Outcome outcome = table.shoot(
                levels[turn] == blind ? Shot{static_cast<int>(random() % 8), strengths[random() % strengths.size()]}
                                      : chooseShot(table, levels[turn], random()));
            scores[turn] += outcome == Outcome::Pot ? 1 : 0;
            turn = outcome == Outcome::Pot ? turn : 1 - turn;
            if (outcome == Outcome::Scratch)
                table.placeCueBall(choosePlace(table, std::max(levels[turn], 1), random()));
        }
        return scores[0] == target;
    }

    static void click(VicPlayer& player, Point place) {
        player.session.pointAt(place);
        player.session.click();
    }

private slots:
    void eachLevelBeatsTheOneBelow_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("other");
        QTest::addColumn<int>("leastPercent");
        QTest::newRow("easy against blind") << 1 << blind << 65;
        QTest::newRow("medium against easy") << 2 << 1 << 65;
        QTest::newRow("hard against medium") << 3 << 2 << 65;
        QTest::newRow("hard against blind") << 3 << blind << 95;
    }
    void eachLevelBeatsTheOneBelow() {
        QFETCH(int, level);
        QFETCH(int, other);
        QFETCH(int, leastPercent);
        int won = 0;
        for (u32 seed = 0; seed < games; ++seed)
            won += wins({level, other}, seed) ? 1 : 0;
        qInfo("%d of %d", won, games);
        QVERIFY(won * 100 >= leastPercent * games);
    }

    /// A round is a game on the whole machine against blind shooting.
    void theComputerPlaysWhatItPlannedAndWins() {
        int won = 0;
        const unsigned rounds = test::roundsOr(2);
        for (u32 seed = 1; seed <= rounds; ++seed) {
            VicPlayer player(false, {.seed = seed,
                                     .settings = {{"opponent", "hard"},
                                                  {"target", "5"},
                                                  {"title", "skip"},
                                                  {"video", seed % 2 == 0 ? "pal" : "ntsc"}}});
            player.session.output() = Output::discarding();
            std::mt19937 random(seed);
            for (int turns = 0; player.status().winner == 0 && turns < 500; ++turns) {
                const Status before = player.status();
                const u64 chance = u64{before.seed} << 16 | static_cast<u64>(before.shots);
                if (before.player == 1) {
                    before.phase == Phase::Place
                        ? player.press(stick::fire)
                        : player.play({static_cast<int>(random() % 8), static_cast<int>(random() % 10)});
                    continue;
                }
                Table planned(before);
                for (int frames = 0; player.status().phase == before.phase && frames < 600; ++frames)
                    player.session.runFrames(1);
                if (before.phase == Phase::Place) {
                    QVERIFY(player.status().cueBall == choosePlace(planned, bestLevel, chance));
                    continue;
                }
                planned.shoot(chooseShot(planned, bestLevel, chance));
                player.awaitRest();
                QVERIFY(Table(player.status()).hasSameBalls(planned));
            }
            const std::vector<Result> results = game().progress(player.session.machine()).results;
            QVERIFY(results.size() == 2 && results[1].computer &&
                    results[1].scores->first == player.status().scores[1]);
            QVERIFY(game().review(player.session.machine(), {}).rows.at(1).at(2) ==
                    verbatim(std::to_string(player.status().scores[1])));
            won += player.status().winner == 2 ? 1 : 0;
        }
        qInfo("%d of %u", won, rounds);
        QVERIFY(won * 100 >= 95 * static_cast<int>(rounds));
    }

    void theMouseAndTheCoachWinAGame() {
        VicPlayer player(false, {.seed = 3});
        player.session.output() = Output::discarding();
        click(player, {19, 20});
        QCOMPARE(player.status().target, 5);
        click(player, {10, 10});
        for (int turns = 0; player.status().winner == 0 && turns < 60; ++turns) {
            player.awaitRest();
            player.session.runFrames(15);
            const Status before = player.status();
            const Json hint = game().hint(player.session.machine());
            if (before.phase == Phase::Place) {
                click(player, {hint["place"]["x"], hint["place"]["y"]});
                QVERIFY(player.status().cueBall == (Cell{hint["place"]["x"], hint["place"]["y"]}));
            } else if (before.phase == Phase::Aim) {
                const Cell step = stepOf(hint["direction"]);
                click(player, {before.cueBall->x + 3.2 * step.x, before.cueBall->y + 2.9 * step.y});
                QCOMPARE(player.status().direction, hint["direction"].get<int>());
                QCOMPARE(player.status().shots, before.shots + 1);
                player.awaitRest();
                QVERIFY(!hint["sinks"] || player.status().objectBalls.size() < before.objectBalls.size());
            }
        }
        QVERIFY(player.status().winner != 0);
    }

    void aHeldButtonShootsSofterAndTheMousePlacesTheBall() {
        VicPlayer player(false, {.seed = 5, .settings = {{"title", "skip"}}});
        player.session.pointAt({3, 2});
        player.session.pilot()->setButton(true);
        player.session.run(1500 * millisecond);
        QCOMPARE(player.status().strength, 6);
        player.session.pilot()->setButton(false);
        player.session.runFrames(5);
        player.awaitRest();
        QVERIFY(player.status().cueBall == (Cell{3, 5}));
        for (int shot = 0; shot < 6 && player.status().phase != Phase::Place; ++shot)
            player.play(player.choose(VicPlayer::Aim::Scratch));
        for (const Cell cell : {Cell{1, 5}, {4, 17}, {2, 9}}) {
            player.session.pointAt({cell.x + 0.3, cell.y - 0.3});
            QVERIFY(player.status().cueBall == cell);
        }
    }

    void noTwoRowsOfTextTouch() {
        VicPlayer player(false, {.seed = 1, .settings = {{"target", "1"}}});
        const auto check = [&] {
            bool above = false;
            for (const std::string& row : player.session.machine().screenText()) {
                const bool words =
                    std::ranges::search_n(row, 2, 0, [](char c, int) { return c >= 'A' && c <= 'Z'; }).size() == 2;
                QVERIFY2(!(std::exchange(above, words) && words), row.c_str());
            }
        };
        check();
        player.begin();
        check();
        player.playUntilPrompt();
        check();
    }
};

PARLOR_TEST(OpponentTest)
#include "OpponentTest.moc"
