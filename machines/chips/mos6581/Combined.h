#pragma once

#include "machines/chips/mos6581/Model.h"

namespace parlor::mos6581 {

/// The top eight output bits when triangle, sawtooth or both are selected together with a high pulse, or with each
/// other. `waveforms` are bits of the control register, and `phase` is the top nine bits of the accumulator.
u8 combinedWave(Model model, u8 waveforms, unsigned phase);

} // namespace parlor::mos6581
