#include "tests/machines/chips/mos6581/Bench.h"
#include "tests/support/Test.h"

#include <complex>
#include <numbers>

using namespace parlor;

class SidSoundTest : public QObject {
    Q_OBJECT

    using Model = Mos6581::Model;
    using Bench = test::SidBench;

    static double hertzOf(int frequency) { return frequency * 1e6 / (1 << 24); }

    static Bench playing(int waveform, int frequency, Model model = Model::Mos8580) {
        Bench bench(model);
        bench.write(Bench::modeVolume, 15);
        bench.writeWord(Bench::frequency, frequency);
        bench.writeWord(Bench::pulseWidth, 0x600);
        bench.write(Bench::sustainRelease, 0xF0);
        bench.write(Bench::control, waveform | 1);
        return bench;
    }

    static std::vector<i16> listen(Bench& bench) {
        bench.run(50'000);
        bench.output.sound.clear();
        bench.run(200'000);
        return bench.output.sound;
    }

    /// The level of one frequency, under a Blackman window.
    static double decibelsAt(const std::vector<i16>& sound, double hertz) {
        constexpr double turn = 2 * std::numbers::pi;
        std::complex<double> sum;
        for (std::size_t n = 0; n < sound.size(); ++n) {
            const auto time = static_cast<double>(n);
            const double place = turn * time / static_cast<double>(sound.size());
            const double window = 0.42 - 0.5 * std::cos(place) + 0.08 * std::cos(2 * place);
            sum += window * sound[n] * std::polar(1.0, turn * hertz * time / Bench::sampleRate);
        }
        return 20 * std::log10(std::abs(sum) + 1e-9);
    }

private slots:
    /// These periods are whole cycles. Any other jitters by a cycle on the real chip too.
    void highNotesDoNotAlias() {
        for (const int waveform : {0x10, 0x20, 0x40}) {
            for (const int frequency : {0x4000, 0x8000}) {
                Bench bench = playing(waveform, frequency);
                const std::vector<i16> sound = listen(bench);
                const double pitch = hertzOf(frequency), note = decibelsAt(sound, pitch);
                for (int harmonic = 2; harmonic * pitch < 3 * Bench::sampleRate; ++harmonic) {
                    const double alias = std::abs(std::remainder(harmonic * pitch, Bench::sampleRate));
                    if (harmonic * pitch > Bench::sampleRate / 2 && alias < 18'000)
                        QVERIFY2(decibelsAt(sound, alias) < note - 70, qPrintable(QString::number(alias)));
                }
            }
        }
    }

    void sawtoothKeepsItsHarmonics() {
        Bench bench = playing(0x20, 16'777);
        const std::vector<i16> sound = listen(bench);
        for (const int harmonic : {2, 5, 15}) {
            const double fall = decibelsAt(sound, hertzOf(16'777)) - decibelsAt(sound, harmonic * hertzOf(16'777));
            QVERIFY(std::abs(fall - 20 * std::log10(harmonic)) < 0.5);
        }
    }

    void filterShapesTheSound_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("resonance");
        QTest::addColumn<int>("hertz");
        QTest::addColumn<int>("gain");
        // The cutoff is at 772 Hz.
        QTest::newRow("low-pass below") << 0x10 << 0 << 193 << 0;
        QTest::newRow("low-pass at") << 0x10 << 0 << 772 << -3;
        QTest::newRow("low-pass above") << 0x10 << 0 << 3088 << -24;
        QTest::newRow("resonant") << 0x10 << 15 << 772 << 8;
        QTest::newRow("band-pass below") << 0x20 << 0 << 193 << -12;
        QTest::newRow("band-pass above") << 0x20 << 0 << 3088 << -12;
        QTest::newRow("high-pass below") << 0x40 << 0 << 193 << -24;
        QTest::newRow("high-pass above") << 0x40 << 0 << 3088 << 0;
    }
    void filterShapesTheSound() {
        QFETCH(int, mode);
        QFETCH(int, resonance);
        QFETCH(int, hertz);
        const auto frequency = static_cast<int>(hertz / hertzOf(1));
        Bench bench = playing(0x10, frequency);
        const double plain = decibelsAt(listen(bench), hertzOf(frequency));
        bench.write(Bench::cutoffHigh, 0x10);
        bench.write(Bench::routing, resonance << 4 | 4);
        bench.write(Bench::modeVolume, mode | 15);
        QTEST(qRound(decibelsAt(listen(bench), hertzOf(frequency)) - plain), "gain");
    }

    void volumeAlonePlaysSamplesLoudlyOnThe6581() {
        const auto level = [](Model model) {
            Bench bench(model);
            for (int half = 0; half < 400; ++half) {
                bench.write(Bench::modeVolume, half % 2 * 15);
                bench.run(500);
            }
            return decibelsAt(bench.output.sound, 1000);
        };
        Bench voice = playing(0x40, 16'777, Model::Mos6581);
        QVERIFY(std::abs(level(Model::Mos6581) - decibelsAt(listen(voice), 1000)) < 6);
        QVERIFY(level(Model::Mos8580) < level(Model::Mos6581) - 15);
    }

    void aSilencedVoiceStillReachesItsScope() {
        for (const bool byGuest : {false, true}) {
            Bench bench = playing(0x20, 7000);
            bench.output.wantsVoices = true;
            bench.sid.setMuted(2, !byGuest);
            bench.write(Bench::modeVolume, byGuest ? 0x8F : 0x0F);
            const auto [low, high] = std::ranges::minmax(listen(bench));
            QCOMPARE(low, high);
            QVERIFY(std::ranges::max(bench.output.voices[2]) > 10'000);
        }
    }

    void the6581sFilterOpensWithTheSignalAndTheBias() {
        const auto gain = [](Model model, int sustain, int bias) {
            Bench bench = playing(0x20, 6000, model);
            bench.write(Bench::attackDecay, 0);
            bench.write(Bench::sustainRelease, sustain << 4);
            bench.sid.setFilterBias(bias);
            const double plain = decibelsAt(listen(bench), hertzOf(6 * 6000));
            bench.write(Bench::cutoffHigh, 0x28);
            bench.write(Bench::routing, 4);
            bench.write(Bench::modeVolume, 0x1F);
            return decibelsAt(listen(bench), hertzOf(6 * 6000)) - plain;
        };
        const double quiet = gain(Model::Mos6581, 2, 0);
        QVERIFY(gain(Model::Mos6581, 15, 0) > quiet + 3);
        QVERIFY(gain(Model::Mos6581, 2, 300) > quiet + 6 && gain(Model::Mos6581, 2, -300) < quiet - 4);
        QVERIFY(std::abs(gain(Model::Mos8580, 15, 300) - gain(Model::Mos8580, 2, 0)) < 0.3);
    }

    void the6581sSawtoothFallsBackAtItsCarries() {
        const auto eighthHarmonic = [](Model model) {
            Bench bench = playing(0x20, 6000, model);
            const std::vector<i16> sound = listen(bench);
            return decibelsAt(sound, hertzOf(8 * 6000)) - decibelsAt(sound, hertzOf(7 * 6000));
        };
        QVERIFY(eighthHarmonic(Model::Mos6581) > eighthHarmonic(Model::Mos8580) + 0.5);
    }

    void threeFullVoicesAtResonanceDoNotClip() {
        for (const Model model : {Model::Mos6581, Model::Mos8580}) {
            for (int setting = 0; setting < 8 * 4; ++setting) {
                Bench bench(model);
                bench.write(Bench::modeVolume, setting % 8 << 4 | 15);
                bench.write(Bench::routing, setting % 8 == 0 ? 0 : 0xF7);
                bench.write(Bench::cutoffHigh, 8 << setting / 8);
                for (int voice = 0; voice < 21; voice += 7) {
                    bench.writeWord(voice, 6700 << setting / 8);
                    bench.writeWord(voice + 2, 0x800);
                    bench.write(voice + 6, 0xF0);
                    bench.write(voice + 4, 0x41);
                }
                const auto [low, high] = std::ranges::minmax(listen(bench));
                QVERIFY2(low > -30'000 && high < 30'000 && high - low > 1000, qPrintable(QString::number(setting)));
            }
        }
    }
};

PARLOR_TEST(SidSoundTest)
#include "SidSoundTest.moc"
