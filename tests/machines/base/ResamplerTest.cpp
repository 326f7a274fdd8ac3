#include "machines/base/Resampler.h"
#include "tests/support/Test.h"

#include <cmath>
#include <numbers>
#include <numeric>

using namespace parlor;

class ResamplerTest : public QObject {
    Q_OBJECT

    /// A second of a tone on a standing level, fed in pieces.
    static std::vector<i16> resampled(double hertz, int trim) {
        constexpr Clock rate{1'022'727, 8};
        Resampler resampler(rate);
        resampler.trim(trim);
        std::vector<i16> input(static_cast<std::size_t>(rate.hertz())), output;
        for (std::size_t i = 0; i < input.size(); ++i)
            input[i] = static_cast<i16>(
                9000 + 8000 * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(i) / rate.hertz()));
        for (std::size_t at = 0; at < input.size(); at += 2000)
            resampler.process(std::span(input).subspan(at, std::min<std::size_t>(2000, input.size() - at)), output);
        return output;
    }

private slots:
    void keepsPitchAndDropsTheLevel() {
        const std::vector<i16> sound = resampled(440, 0);
        QVERIFY(std::abs(std::ssize(sound) - outputRate) < 60);
        int rises = 0;
        for (std::size_t i = 1; i < sound.size(); ++i)
            rises += sound[i - 1] < -4000 && sound[i] >= -4000 ? 1 : 0;
        QVERIFY(std::abs(rises - 440) <= 1);
    }

    void doesNotFoldHighTonesDown() {
        const std::vector<i16> sound = resampled(40'000, 0);
        QVERIFY(*std::max_element(sound.begin() + 1000, sound.end()) < 8);
    }

    void samplesAtTheOutputRateLoseOnlyTheirLevel() {
        std::vector<i16> input(outputRate, 9000), output;
        input[100] = 12'000;
        Resampler({outputRate}).process(input, output);
        QCOMPARE(output.size(), input.size());
        QCOMPARE(output[99], 0);
        QCOMPARE(output[100], 3000);
    }

    void silenceRestsTheFilterAndChangesNoLength() {
        constexpr Clock rate{1'022'727, 16};
        Resampler resting(rate), working(rate);
        std::vector<i16> rested, worked;
        for (int frame = 0; frame < 600; ++frame) {
            std::vector<i16> input(1061, 9000);
            if (frame % 50 == 10)
                std::fill_n(input.begin() + 300, 500, 20'000);
            resting.process(input, rested);
            working.process(input, worked, false);
        }
        QVERIFY(std::abs(std::ssize(rested) - std::ssize(worked)) <= 1);
        const auto energy = [](const std::vector<i16>& sound) {
            return std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0);
        };
        QVERIFY(std::abs(energy(rested) / energy(worked) - 1) < 1e-3);
    }

    void trimsByThousandths() {
        QVERIFY(std::abs(std::ssize(resampled(440, 2)) - std::ssize(resampled(440, 0)) - 96) <= 1);
    }
};

PARLOR_TEST(ResamplerTest)
#include "ResamplerTest.moc"
