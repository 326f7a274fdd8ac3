#include "machines/chips/mos6581/Filter.h"

#include "machines/chips/mos6581/Channel.h"

namespace parlor::mos6581 {

namespace {

/// In hertz, for the 11 bits of the cutoff registers.
i64 cutoffFrequency(i64 setting, Model model) {
    if (model == Model::Mos8580)
        return 30 + setting * 58 / 10; // the data sheet's straight line
    // No two 6581s agree, but all have an S-shaped curve that starts near 200 Hz.
    constexpr i64 lowest = 230, span = 21'000, middle = 1150;
    const i64 power = setting * setting * setting;
    return lowest + span * power / (power + middle * middle * middle);
}

} // namespace

void Filter::write(std::size_t index, u8 value, Model model) {
    if (registers_[index] == value)
        return;
    registers_[index] = value;
    if (index != ModeVolume)
        tune(model);
}

void Filter::tune(Model model) {
    constexpr i64 one = 1 << fractionBits, pi = one * 355 / 113;
    constexpr i64 sampleRate = 1'000'000 / cyclesPerSample;
    const i64 angle =
        cutoffFrequency(registers_[CutoffHigh] << 3 | (registers_[CutoffLow] & 7), model) * pi / sampleRate;
    const i64 square = angle * angle / one;
    gain_ = angle * (15 * one - square) / (15 * one - 6 * square); // the tangent, by its Padé approximant

    // The damping is 1/Q. It falls from a flat response to a peak of about 7 dB, or 8 dB on the 8580.
    constexpr i64 flat = one * 141 / 100;
    const i64 sharpest = one * (model == Model::Mos6581 ? 45 : 39) / 100;
    const i64 damping = flat - (flat - sharpest) * (registers_[Routing] >> 4) / 15;
    inputGain_ = one * one / (one + gain_ * (gain_ + damping) / one);
    feedback_ = (gain_ + damping) * inputGain_ / one;
}

void Filter::serialize(Archive& archive) {
    constexpr i64 largest = i64{1} << 32;
    archive("registers", registers_);
    archive("band", band_, -largest, largest);
    archive("low", low_, -largest, largest);
}

} // namespace parlor::mos6581
