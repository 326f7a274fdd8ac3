#pragma once

#include "machines/base/Clock.h"

#include <memory>
#include <optional>

struct SpeexResamplerState_;

namespace parlor {

/// The rate of everything that we play or write.
inline constexpr int outputRate = 48'000;

/// Turns a machine's samples into the output rate, and takes out the DC level as a coupling capacitor would.
class Resampler {
public:
    explicit Resampler(Clock inputRate);

    /// Appends to `output`. Silence skips the filter if it `mayRest`, which can shift what follows by one sample.
    void process(std::span<const i16> input, std::vector<i16>& output, bool mayRest = true);
    /// Makes this many parts in a thousand more samples, or fewer, to keep a device's buffer level.
    void trim(int perMille);
    Clock inputRate() const { return inputRate_; }

private:
    void startFilter();
    bool rests(std::span<const i16> input);
    void removeLevel(std::span<const i16> input);
    std::span<const float> filtered();

    /// Null while the samples come at the output rate and trim() has never been called.
    std::unique_ptr<SpeexResamplerState_, void (*)(SpeexResamplerState_*)> state_;
    Clock inputRate_;
    int trim_ = 0;
    std::vector<float> input_;
    std::vector<float> output_;
    bool started_ = false;
    double level_ = 0;
    /// How many samples in a row have been at that level, and the part of an output sample that resting owes.
    std::size_t levelFor_ = 0;
    double owed_ = 0;
};

/// The same for a machine that may have a right channel.
class StereoResampler {
public:
    explicit StereoResampler(Clock inputRate) : left_(inputRate), right_(inputRate) {}

    /// Appends the left channel alone, or both in turn, as `channels` is 1 or 2. With no `right`, both are `left`.
    void process(std::span<const i16> left, std::span<const i16> right, int channels, std::vector<i16>& output);
    void trim(int perMille) { trim_ = perMille; }
    Clock inputRate() const { return left_.inputRate(); }

private:
    Resampler left_;
    Resampler right_;
    bool stereo_ = false;
    std::optional<int> trim_;
};

} // namespace parlor
