#pragma once

#include "machines/core/Archive.h"

namespace parlor::mos6581 {

/// About 50 kHz: just enough for all that can be heard, and so the cheapest rate to resample.
inline constexpr int cyclesPerSample = 20;

/// A stretch of signal: its first value, and what each cycle adds.
struct Line {
    i64 value = 0;
    i64 slope = 0;
};

/// Turns a signal made of straight lines into samples without aliasing. The result is that of a low-pass filter run at
/// the chip's clock, but a line passes such a filter unchanged, so only its jumps and corners cost any work.
class Channel {
public:
    static constexpr std::size_t taps = 16;
    static constexpr std::size_t blockSamples = 128;
    static constexpr int blockCycles = blockSamples * cyclesPerSample;
    /// A sample is a line's value without this many low bits.
    static constexpr int fractionBits = 12;

    /// Continues the signal at `position`, in cycles from the start of sample 0. It must end within blockCycles.
    void draw(int position, int cycles, Line line) {
        if (line.value != next_.value || line.slope != next_.slope)
            smooth(position, line.value - next_.value, line.slope - next_.slope);
        next_ = {line.value + line.slope * cycles, line.slope};
        if (line.value == 0 && line.slope == 0)
            return;
        // A sample is taken in the last of its cycles.
        const auto from = static_cast<unsigned>(position), to = static_cast<unsigned>(position + cycles);
        i64 value = line.value + line.slope * (cyclesPerSample - 1 - from % cyclesPerSample);
        for (unsigned n = from / cyclesPerSample; n < to / cyclesPerSample; ++n) {
            samples_[n + taps / 2] += static_cast<i32>(value >> fractionBits);
            value += line.slope * cyclesPerSample;
        }
    }

    /// A sample whose cycles have all been drawn. It lags by half the taps.
    i32 operator[](std::size_t index) const { return samples_[index]; }
    /// Forgets the samples that have been drawn in full.
    void drop(std::size_t count);

    void serialize(Archive& archive);

private:
    void smooth(int position, i64 jump, i64 bend);

    /// Where the last line would go on.
    Line next_;
    std::array<i32, blockSamples + taps> samples_{};
};

} // namespace parlor::mos6581
