#include "tests/machines/chips/mos6581/Bench.h"
#include "tests/support/Test.h"

#include <random>

using namespace parlor;

/// What a program can see: OSC3, ENV3 and the data bus.
class SidRegistersTest : public QObject {
    Q_OBJECT

    using Model = Mos6581::Model;
    using Bench = test::SidBench;

    static Bench released(int control, int frequency, Model model = Model::Mos6581) {
        Bench bench(model);
        bench.writeWord(Bench::frequency, frequency);
        bench.write(Bench::control, 0x08);
        bench.run(10'000'000);
        bench.write(Bench::control, control);
        return bench;
    }

    static int cyclesToChange(Bench& bench) {
        const int before = bench.sid.peek(Bench::envelope);
        int cycles = 1;
        while (bench.readAfter(1, Bench::envelope) == before && cycles < 100'000)
            ++cycles;
        return cycles;
    }

private slots:
    void plainWaveforms() {
        QCOMPARE(released(0x20, 0x1000).readAfter(0x530, Bench::oscillator), 0x53);
        QCOMPARE(released(0x20, 0x1000, Model::Mos8580).readAfter(0x530, Bench::oscillator), 0x52);
        QCOMPARE(released(0x10, 0x1000).readAfter(0x530, Bench::oscillator), 0xA6);
        QCOMPARE(released(0x10, 0x1000).readAfter(0xF00, Bench::oscillator), 0x1F);
        Bench pulse = released(0x40, 0x1000);
        pulse.writeWord(Bench::pulseWidth, 0x400);
        QCOMPARE(pulse.readAfter(0x400, Bench::oscillator), 0x00);
        QCOMPARE(pulse.readAfter(1, Bench::oscillator), 0xFF);
    }

    void noiseFollowsItsRegister() {
        Bench bench = released(0x80, 0x1000);
        u32 noise = 0x7F'FFFE;
        bench.run(0x82);
        for (int shift = 0; shift < 500; ++shift) {
            noise = noise << 1 | ((noise >> 22 ^ noise >> 17) & 1);
            int expected = 0;
            for (const int bit : {20, 18, 14, 11, 9, 5, 2, 0})
                expected = expected << 1 | static_cast<int>(noise >> bit & 1);
            QCOMPARE(bench.readAfter(shift == 0 ? 0 : 0x100, Bench::oscillator), expected);
        }
    }

    void mixedNoiseLocksUp() {
        Bench bench = released(0x90, 0x4000);
        bench.run(50'000);
        bench.write(Bench::control, 0x80);
        QCOMPARE(bench.readAfter(50'000, Bench::oscillator), 0);
    }

    void onlyThe8580KeepsTheTopOfTriangleWithSawtooth() {
        QVERIFY(released(0x30, 0x1000).readAfter(0xFFC, Bench::oscillator) < 0x80);
        QVERIFY(released(0x30, 0x1000, Model::Mos8580).readAfter(0xFFC, Bench::oscillator) >= 0x80);
    }

    void syncAndRingFollowVoice2() {
        for (const int control : {0x22, 0x14}) {
            Bench bench = released(control, 0x100);
            bench.write(Bench::control - 7, 0x08);
            bench.write(Bench::control - 7, 0x00);
            bench.writeWord(Bench::frequency - 7, 0x1000);
            QCOMPARE(bench.readAfter(0x700, Bench::oscillator), control == 0x22 ? 0x07 : 0xF1);
            QCOMPARE(bench.readAfter(0x300, Bench::oscillator), control == 0x22 ? 0x02 : 0x14);
        }
    }

    void noWaveformHoldsAndThenFades() {
        Bench bench = released(0x20, 0x1000);
        bench.run(0x530);
        bench.write(Bench::control, 0);
        QCOMPARE(bench.readAfter(1000, Bench::oscillator), 0x53);
        QCOMPARE(bench.readAfter(1'000'000, Bench::oscillator), 0);
    }

    void attackStepsAtEachRate() {
        int rate = 0;
        for (const int period : {9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251}) {
            Bench bench;
            bench.write(Bench::attackDecay, rate++ << 4);
            bench.write(Bench::control, 1);
            cyclesToChange(bench);
            QCOMPARE(cyclesToChange(bench), period);
        }
    }

    void decaySlowsDownToTheSustainLevel() {
        Bench bench;
        bench.write(Bench::sustainRelease, 0x10);
        bench.write(Bench::control, 1);
        bench.run(2400);
        for (const auto& [level, divisor] : {std::pair{200, 1}, {90, 2}, {50, 4}, {20, 8}}) {
            while (bench.sid.peek(Bench::envelope) > level)
                bench.run(1);
            QCOMPARE(cyclesToChange(bench), 9 * divisor);
        }
        QCOMPARE(bench.readAfter(100'000, Bench::envelope), 0x11);
        bench.write(Bench::control, 0);
        QCOMPARE(bench.readAfter(100'000, Bench::envelope), 0);
    }

    void aShorterRateStallsTheEnvelope() {
        Bench bench;
        bench.write(Bench::sustainRelease, 0x0F);
        bench.run(1000);
        bench.write(Bench::control, 1);
        QCOMPARE(cyclesToChange(bench), 32767 - 1000 + 9 + 4);
    }

    void writeOnlyRegistersReadTheBus() {
        Bench bench;
        bench.write(0, 0x5A);
        QCOMPARE(bench.readAfter(100, 0x1F), 0x5A);
        QCOMPARE(bench.readAfter(10'000, 0x00), 0);
        bench.sid.setPaddles(12, 34);
        QCOMPARE(bench.readAfter(1, 0x1A), 34);
        QCOMPARE(bench.readAfter(1, 0x00), 34);
    }

    /// Going from edge to edge must give just what a step a cycle gives.
    void leapsEqualSingleCycles() {
        for (unsigned seed = 0; seed < 8; ++seed) {
            std::mt19937 random(seed);
            const Model model = seed % 2 == 0 ? Model::Mos6581 : Model::Mos8580;
            Bench leaping(model), stepping(model);
            for (int round = 0; round < 1500; ++round) {
                const auto address = static_cast<int>(random() % 25);
                const auto value = static_cast<int>(random() & (random() % 2 == 0 ? 0xFF : 0x73));
                leaping.write(address, value);
                stepping.write(address, value);
                const auto cycles = static_cast<int>(random() % (1U << random() % 13));
                leaping.run(cycles);
                for (int cycle = 0; cycle < cycles; ++cycle)
                    stepping.run(1);
                QCOMPARE(leaping.sid.peek(Bench::oscillator), stepping.sid.peek(Bench::oscillator));
                QCOMPARE(leaping.sid.peek(Bench::envelope), stepping.sid.peek(Bench::envelope));
            }
            QVERIFY(leaping.output.sound == stepping.output.sound);
        }
    }
};

PARLOR_TEST(SidRegistersTest)
#include "SidRegistersTest.moc"
