#include "machines/chips/mos6581/Channel.h"

#include <algorithm>
#include <numbers>

namespace parlor::mos6581 {

namespace {

constexpr int halfWidth = Channel::taps / 2 * cyclesPerSample;
constexpr int residueBits = 20;

// The filter is worked out by the compiler, so that no maths library can make two hosts sound different.

constexpr double sinc(double x) {
    double sum = 1, term = 1;
    for (int k = 1; k < 60; ++k) {
        term *= -x * x / (2 * k * (2 * k + 1));
        sum += term;
    }
    return sum;
}

/// The Kaiser window, unscaled, over -1 to 1.
constexpr double kaiser(double x) {
    constexpr double beta = 6.2;
    double sum = 1, term = 1;
    for (int k = 1; k < 20; ++k) {
        term *= beta * beta * (1 - x * x) / (4 * k * k);
        sum += term;
    }
    return sum;
}

/// What the filter adds to the samples round a jump of 1, and round a change of slope of 1.
struct Residue {
    std::array<i32, Channel::taps> jump;
    std::array<i32, Channel::taps> bend;
};

/// By the cycle within its sample at which the change falls.
constexpr auto residues = [] {
    constexpr double cutoff = 0.45 / cyclesPerSample;
    const auto impulse = [](int cycle) {
        return sinc(2 * std::numbers::pi * cutoff * cycle) * kaiser(static_cast<double>(cycle) / halfWidth);
    };
    double total = 0;
    for (int cycle = -halfWidth; cycle <= halfWidth; ++cycle)
        total += impulse(cycle);

    std::array<Residue, cyclesPerSample> table{};
    double step = 0, ramp = 0;
    for (int cycle = -halfWidth; cycle < halfWidth; ++cycle) {
        ramp += step;
        step += impulse(cycle) / total;
        const auto tap = static_cast<std::size_t>((cycle + halfWidth) / cyclesPerSample);
        Residue& residue = table[static_cast<std::size_t>(cyclesPerSample - 1 - (cycle + halfWidth) % cyclesPerSample)];
        residue.jump[tap] = static_cast<i32>((step - (cycle >= 0 ? 1 : 0)) * (1 << residueBits));
        residue.bend[tap] = static_cast<i32>((ramp - std::max(cycle, 0)) * (1 << residueBits));
    }
    return table;
}();

} // namespace

void Channel::smooth(int position, i64 jump, i64 bend) {
    const Residue& residue = residues[static_cast<unsigned>(position) % cyclesPerSample];
    const std::size_t first = static_cast<unsigned>(position) / cyclesPerSample;
    constexpr int shift = residueBits + fractionBits;
    constexpr i64 half = i64{1} << (shift - 1);
    for (std::size_t tap = 0; tap < taps; ++tap)
        samples_[first + tap] +=
            static_cast<i32>((jump * residue.jump[tap] + bend * residue.bend[tap] + half) >> shift);
}

void Channel::drop(std::size_t count) {
    std::array<i32, taps> pending{};
    std::copy_n(samples_.data() + count, taps, pending.begin());
    std::fill_n(samples_.data() + taps, count, 0);
    std::copy_n(pending.begin(), taps, samples_.begin());
}

void Channel::serialize(Archive& archive) {
    constexpr i64 largestValue = i64{1} << 33, largestSlope = 1 << 26, largestSample = 1 << 24;
    archive("value", next_.value, -largestValue, largestValue);
    archive("slope", next_.slope, -largestSlope, largestSlope);
    std::span pending = std::span(samples_).first<taps>();
    archive("pending", pending, -largestSample, largestSample);
}

} // namespace parlor::mos6581
