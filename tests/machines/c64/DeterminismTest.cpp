#include "machines/base/BadInput.h"
#include "machines/c64/C64.h"
#include "machines/core/Snapshot.h"
#include "tests/support/Test.h"

#include <nlohmann/json.hpp>
#include <random>

using namespace parlor;

/// The chips catch up in long strides where they can. That must never show.
class DeterminismTest : public QObject {
    Q_OBJECT

    /// A machine whose program reads and writes the chips and memory at random, with pauses.
    static c64::C64 meddler(unsigned seed) {
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<unsigned>(random() % limit); };
        c64::C64 machine({.settings = {{"video", seed % 3 == 1 ? "pal" : "ntsc"},
                                       {"ntsc", seed % 3 == 2 ? "r56a" : "r8"},
                                       {"cia", seed % 2 == 0 ? "6526" : "8521"}}});
        std::ranges::generate(machine.ram(), [&] { return static_cast<u8>(random()); });

        constexpr u16 origin = 0x8000, handler = 0x9F00;
        auto* next = &machine.ram()[origin];
        const auto put = [&](std::initializer_list<unsigned> bytes) {
            for (const unsigned byte : bytes)
                *next++ = static_cast<u8>(byte);
        };
        const auto store = [&](unsigned address, unsigned value) { put({0xA9, value, 0x8D, address, address >> 8}); };
        store(1, 0x35);
        store(0, 0x2F);
        store(0xDD02, 0x03);
        for (const unsigned vector : {0xFFFAU, 0xFFFEU}) {
            store(vector, handler);
            store(vector + 1, handler >> 8);
        }
        put({0x58});
        const unsigned longestPause = seed % 4 == 0 ? 4 : 255;
        for (int action = 0; action < 400; ++action) {
            const std::array targets{0xD000 + below(0x2F), 0xD000 + below(0x2F), 0xD011 + below(14),
                                     0xDC00 + below(16),   0xDD00 + below(16),   0xD800 + below(0x800),
                                     0x200 + below(0x3E00)};
            const unsigned address = targets[below(targets.size())];
            if (below(4) == 0)
                put({0xAD, address, address >> 8, 0x85, 0x10 + below(0xE0)});
            else if (address == 0xD016 && below(2) == 0)
                store(address, 0x08 | (below(2) << 4));
            else if ((address & 0xFE0D) != 0xDC05) // A timer's high byte stays large, so interrupts leave time.
                store(address, below(256) | (address == 0xD011 ? 0x10 : 0));
            put({0xA2, 1 + below(longestPause), 0xCA, 0xD0, 0xFD});
        }
        put({0x4C, origin, origin >> 8});
        // The handler counts, and acknowledges all three chips.
        next = &machine.ram()[handler];
        put({0xE6, 0x02, 0x2C, 0x0D, 0xDC, 0x2C, 0x0D, 0xDD, 0x0E, 0x19, 0xD0, 0x40});
        machine.jump(origin);
        return machine;
    }

    static void mutateNumbers(Json& value, std::mt19937& random, std::size_t oneIn) {
        if (value.is_structured()) {
            for (Json& part : value)
                mutateNumbers(part, random, oneIn);
        } else if (value.is_number_integer() && random() % oneIn == 0) {
            value = value.get<i64>() ^ (i64{1} << random() % (random() % 8 == 0 ? 40 : 6));
        }
    }

private slots:
    void slicingAndOutputChangeNothing() {
        for (unsigned seed = 0; seed < 18; ++seed) {
            c64::C64 whole = meddler(seed);
            c64::C64 stepped = whole;
            c64::C64 unseen = whole;
            Output wholeOutput;
            Output steppedOutput;
            Output nothing = Output::discarding();
            for (Time time = 17 * millisecond; time < 400 * millisecond; time += 17 * millisecond) {
                whole.runUntil(time, wholeOutput);
                unseen.runUntil(time, nothing);
                while (stepped.now() < time)
                    stepped.step(steppedOutput);
                const QByteArray where = QString("seed %1, %2 ms").arg(seed).arg(time / millisecond).toUtf8();
                QVERIFY2(stateHash(stepped) == stateHash(whole), where.constData());
                QVERIFY2(stateHash(unseen) == stateHash(whole), where.constData());
                QVERIFY2(steppedOutput.frame.pixels == wholeOutput.frame.pixels, where.constData());
            }
        }
    }

    void aSnapshotGoesOnAlike() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            c64::C64 machine = meddler(seed);
            Output output = Output::discarding();
            machine.runUntil(200 * millisecond + seed * 1'234'567, output);
            const auto restored = restoreSnapshot(c64::type(), snapshotOf(machine));
            machine.runUntil(300 * millisecond, output);
            restored->runUntil(300 * millisecond, output);
            QCOMPARE(stateHash(*restored), stateHash(machine));
        }
    }

    void aDamagedSnapshotIsRefusedOrRuns() {
        std::mt19937 random(1);
        c64::C64 machine = meddler(1);
        Output output;
        const std::size_t fields = snapshotOf(machine).flatten().size();
        int ran = 0;
        for (int trial = 0; trial < 150; ++trial) {
            machine.runUntil(machine.now() + 1'234'567, output);
            Json snapshot = snapshotOf(machine);
            mutateNumbers(snapshot, random, fields / 4);
            try {
                const auto restored = restoreSnapshot(c64::type(), snapshot);
                const Time end = restored->now() + 20 * millisecond;
                restored->runUntil(end, output);
                QVERIFY(restored->now() >= end);
                ++ran;
            } catch (const BadInput& error) {
                QVERIFY(*error.what() != '\0');
            }
        }
        QVERIFY(ran > 15);
    }
};

PARLOR_TEST(DeterminismTest)
#include "DeterminismTest.moc"
