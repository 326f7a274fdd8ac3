#pragma once

#include "machines/chips/mos6581/Model.h"
#include "machines/core/Archive.h"

namespace parlor::mos6581 {

/// The two-pole state-variable filter, and the four registers that set it, its routing and the volume.
/// It is linear: the 6581's distortion is not modelled.
class Filter {
public:
    Filter() { tune(Model::Mos6581); }

    /// `index` counts from the low byte of the cutoff.
    void write(std::size_t index, u8 value, Model model);
    /// Works out the coefficients from the registers.
    void tune(Model model);

    bool takes(std::size_t voice) const { return (registers_[Routing] >> voice & 1) != 0; }
    /// "Voice 3 off" cuts only the path that goes round the filter.
    bool isBypassedBy(std::size_t voice) const {
        return !takes(voice) && (voice != 2 || (registers_[ModeVolume] & voice3Off) == 0);
    }
    i64 volume() const { return registers_[ModeVolume] & 0x0F; }

    /// One sample. The integrators follow the trapezoidal rule, which is stable at any cutoff.
    i64 process(i64 input) {
        const i64 high = ((input - low_) * inputGain_ - band_ * feedback_) >> fractionBits;
        const i64 bandStep = high * gain_ >> fractionBits;
        const i64 band = band_ + bandStep;
        const i64 lowStep = band * gain_ >> fractionBits;
        const i64 low = low_ + lowStep;
        band_ = band + bandStep;
        low_ = low + lowStep;
        const u8 mode = registers_[ModeVolume];
        // Each stage inverts, so the band-pass output alone is in phase with the voices.
        return (mode & bandPass ? band : 0) - (mode & lowPass ? low : 0) - (mode & highPass ? high : 0);
    }

    void serialize(Archive& archive);

private:
    enum Register : u8 { CutoffLow, CutoffHigh, Routing, ModeVolume };
    static constexpr u8 lowPass = 0x10, bandPass = 0x20, highPass = 0x40, voice3Off = 0x80;
    static constexpr int fractionBits = 20;

    std::array<u8, 4> registers_{};
    i64 band_ = 0;
    i64 low_ = 0;

    i64 gain_ = 0;
    i64 inputGain_ = 0;
    i64 feedback_ = 0;
};

} // namespace parlor::mos6581
