#include "machines/base/Resampler.h"

#include <algorithm>
#include <cmath>
#include <speex/speex_resampler.h>
#include <utility>

namespace parlor {
namespace {

/// Of speexdsp's 0 to 10: aliases lie 80 dB down.
constexpr int resamplerQuality = 3;
/// The coupling capacitor's share of each sample: a corner near 8 Hz.
constexpr double levelRate = 0.001;

u32 wholeHertz(Clock rate) {
    return static_cast<u32>(std::lround(rate.hertz()));
}

} // namespace

Resampler::Resampler(Clock inputRate) : state_(nullptr, speex_resampler_destroy), inputRate_(inputRate) {
    if (wholeHertz(inputRate) != outputRate)
        startFilter();
}

void Resampler::startFilter() {
    state_.reset(speex_resampler_init(1, wholeHertz(inputRate_), outputRate, resamplerQuality, nullptr));
    if (!state_)
        throw std::bad_alloc();
    speex_resampler_skip_zeros(state_.get());
}

void Resampler::trim(int perMille) {
    if (!state_)
        startFilter();
    if (std::exchange(trim_, perMille) == perMille)
        return;
    // speexdsp cannot rescale its phase between two large denominators, so the output rate carries the trim.
    speex_resampler_set_rate(state_.get(), wholeHertz(inputRate_),
                             static_cast<u32>(outputRate + outputRate / 1000 * perMille));
}

void Resampler::process(std::span<const i16> input, std::vector<i16>& output, bool mayRest) {
    if (input.empty())
        return;
    if (mayRest && rests(input)) {
        owed_ +=
            static_cast<double>(input.size()) * (outputRate + outputRate / 1000.0 * trim_) / wholeHertz(inputRate_);
        output.resize(output.size() + static_cast<std::size_t>(owed_));
        owed_ -= std::floor(owed_);
        return;
    }
    // The level is taken out first, so that a standing offset does not click at the start.
    removeLevel(input);
    const std::span<const float> samples = state_ ? filtered() : input_;
    output.resize(output.size() + samples.size());
    std::ranges::transform(samples, output.end() - std::ssize(samples), [](float sample) {
        return static_cast<i16>(std::clamp(static_cast<int>(sample), -32768, 32767));
    });
}

/// Whether the input is the standing level, and has been for so long that the filter holds nothing.
bool Resampler::rests(std::span<const i16> input) {
    constexpr std::size_t filterEmpties = 1024;
    const bool level =
        std::abs(input.front() - level_) < 0.5 && std::equal(input.begin() + 1, input.end(), input.begin());
    return std::exchange(levelFor_, level ? levelFor_ + input.size() : 0) >= filterEmpties && level;
}

void Resampler::removeLevel(std::span<const i16> input) {
    const double rate = levelRate * outputRate / inputRate_.hertz();
    double level = std::exchange(started_, true) ? level_ : input.front();
    input_.resize(input.size());
    std::ranges::transform(input, input_.begin(), [&](i16 sample) {
        const double swing = sample - level;
        level += swing * rate;
        return static_cast<float>(swing);
    });
    level_ = std::abs(level) < 1e-3 ? 0 : level; // before it decays into slow denormal numbers
}

std::span<const float> Resampler::filtered() {
    const double expected = static_cast<double>(input_.size()) * outputRate / inputRate_.hertz();
    output_.resize(static_cast<std::size_t>(expected * 1.1) + 64);
    auto taken = static_cast<u32>(input_.size());
    auto made = static_cast<u32>(output_.size());
    speex_resampler_process_float(state_.get(), 0, input_.data(), &taken, output_.data(), &made);
    return std::span(output_).first(made);
}

void StereoResampler::process(std::span<const i16> left, std::span<const i16> right, int channels,
                              std::vector<i16>& output) {
    if (left.empty())
        return;
    // The two make as many samples as each other only if they start together.
    if (const bool stereo = channels == 2 && right.size() == left.size(); std::exchange(stereo_, stereo) != stereo) {
        left_ = Resampler(inputRate());
        right_ = Resampler(inputRate());
    }
    const auto resample = [this](Resampler& resampler, std::span<const i16> input, std::vector<i16>& samples) {
        if (trim_)
            resampler.trim(*trim_);
        resampler.process(input, samples, !stereo_);
    };
    if (channels == 1)
        return resample(left_, left, output);
    std::vector<i16> first, other;
    resample(left_, left, first);
    if (stereo_)
        resample(right_, right, other);
    for (std::size_t n = 0; n < first.size(); ++n) {
        output.push_back(first[n]);
        output.push_back(stereo_ ? other[n] : first[n]);
    }
}

} // namespace parlor
