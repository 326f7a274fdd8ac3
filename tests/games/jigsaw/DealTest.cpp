#include "games/jigsaw/Jigsaw.h"
#include "games/jigsaw/Program.h"
#include "tests/games/jigsaw/Player.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>
#include <set>

using namespace parlor;
using test::Player;

class DealTest : public QObject {
    Q_OBJECT

    const Settings letters_{{"mode", "alpha"}, {"timeout", "40"}};

private slots:
    void theProgramDealsAsItsModelDoes() {
        std::set<char> firstLetters;
        for (u32 seed = 0; seed < 120; ++seed) {
            const jigsaw::Status status = Player(letters_, seed).status();
            QVERIFY(status.board == jigsaw::dealtBy(status.deal));
            QCOMPARE(jigsaw::seedOfBoard(status.deal), seed);
            firstLetters.insert(status.firstPiece);
        }
        QCOMPARE(std::string(firstLetters.begin(), firstLetters.end()), "ABCDEFGHIJKLMNOPQRS");
    }

    void theModelDealsEverySolvableBoardAndNoOther() {
        std::vector<u64> boards;
        for (u32 deal = 0; deal < 1'000'000; ++deal) {
            const jigsaw::Board board = jigsaw::dealtBy(deal);
            boards.push_back(
                std::accumulate(board.begin(), board.end(), u64{0}, [](u64 a, u8 b) { return a * 10 + b; }));
            if (!jigsaw::movesLeft(board))
                QFAIL("a board cannot be solved");
        }
        std::ranges::sort(boards);
        std::set<std::ptrdiff_t> chances;
        int distinct = 0;
        for (auto at = boards.begin(); at != boards.end(); ++distinct) {
            const auto next = std::upper_bound(at, boards.end(), *at);
            chances.insert(next - std::exchange(at, next));
        }
        QCOMPARE(distinct, 181'440);
        QVERIFY(chances == std::set<std::ptrdiff_t>({5, 6}));
    }

    void aSolvedDealIsDealtAgain() {
        u32 deal = 0;
        while (jigsaw::dealtBy(deal) != jigsaw::goal)
            ++deal;
        const jigsaw::Status status = Player(letters_, jigsaw::seedOfBoard(deal)).status();
        QCOMPARE(status.phase, jigsaw::Phase::Playing);
        QVERIFY(status.board != jigsaw::goal);
    }

    void withoutASeedTheMomentOfAnsweringDecides() {
        std::set<QString> boards;
        for (int wait = 0; wait < 10; ++wait) {
            Player player(Settings{{"mode", "numeric"}}, std::nullopt);
            player.run(wait * 30 * millisecond);
            player.keys("R/S");
            boards.insert(player.shown());
        }
        QCOMPARE(boards.size(), 10U);
    }

    void theNextGameDiffersAndNamesItsSeed() {
        Player player(letters_, 5);
        const QString first = player.shown();
        player.solve();
        player.keys("R/S");
        QVERIFY(player.shown() != first);
        QCOMPARE(Player(letters_, jigsaw::game().progress(player.machine()).seed).shown(), player.shown());
    }

    void theCoachNeverNeedsMoreThanThirtyOne() {
        int hardest = 0;
        jigsaw::Board board = jigsaw::goal;
        while (std::ranges::next_permutation(board).found) {
            const auto left = jigsaw::movesLeft(board);
            if (left && jigsaw::movesLeft(*jigsaw::moved(board, jigsaw::bestMove(board).value())) != *left - 1)
                QFAIL("a best move brings the goal no nearer");
            hardest = std::max(hardest, left.value_or(0));
        }
        QCOMPARE(hardest, 31);
    }

    void followingTheHintsWinsInTheNumberPromised() {
        for (u32 seed = 1; seed <= 10; ++seed) {
            Player player(letters_, seed);
            const int promised = jigsaw::game().hint(player.machine())["remaining"];
            for (int left = promised; left > 0; --left) {
                const Json hint = jigsaw::game().hint(player.machine());
                const std::string key = hint["key"];
                QCOMPARE(hint["remaining"].get<int>(), left);
                QCOMPARE(jigsaw::game().advise(player.machine()).key, hp41cx::type().key(key).code);
                player.tap(key);
            }
            QCOMPARE(player.shown(), QString("MOVES: %1").arg(promised));
            QVERIFY(jigsaw::game().advise(player.machine()).lines.at(0).arguments ==
                    std::vector(2, std::to_string(promised)));
        }
    }
};

PARLOR_TEST(DealTest)
#include "DealTest.moc"
