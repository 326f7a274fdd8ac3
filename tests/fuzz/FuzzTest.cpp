#include "tests/fuzz/targets/Targets.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

/// A short, seeded run of every fuzz target. PARLOR_ROUNDS asks for a longer one.
class FuzzTest : public QObject {
    Q_OBJECT

    static void spoil(Bytes& input, std::mt19937& random) {
        for (auto changes = 1 + random() % 4; changes > 0 && !input.empty(); --changes) {
            // Headers lie near the start, so half of the changes go there.
            const auto at =
                input.begin() + static_cast<std::ptrdiff_t>(
                                    random() % std::min<std::size_t>(input.size(), random() % 2 == 0 ? 128 : ~0U));
            switch (random() % 8) {
            case 0: input.erase(at, input.end()); break;
            case 1: input.insert(at, static_cast<u8>(random())); break;
            case 2: *at = 0xFF; break;
            default: *at = static_cast<u8>(random());
            }
        }
    }

private slots:
    void spoiledInputWorksOrIsRefused_data() {
        QTest::addColumn<int>("index");
        for (const fuzz::Target& target : fuzz::targets())
            QTest::newRow(std::string(target.name).c_str()) << static_cast<int>(&target - fuzz::targets().data());
    }
    void spoiledInputWorksOrIsRefused() {
        QFETCH(int, index);
        const fuzz::Target& target = fuzz::targets()[static_cast<std::size_t>(index)];
        const std::vector<Bytes> seeds = target.seeds();
        QVERIFY(std::ranges::any_of(seeds, [&](const Bytes& seed) { return target.accepts(seed); }));
        std::mt19937 random(1);
        for (std::size_t round = 0; round < test::roundsOr(400); ++round) {
            Bytes input = seeds[round % seeds.size()];
            spoil(input, random);
            QVERIFY_THROWS_NO_EXCEPTION(target.accepts(input));
        }
    }
};

PARLOR_TEST(FuzzTest)
#include "FuzzTest.moc"
