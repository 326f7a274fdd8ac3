#include "machines/chips/mos6581/Combined.h"

namespace parlor::mos6581 {

u8 combinedWave(Model /*model*/, u8 waveforms, unsigned phase) {
    unsigned bits = waveforms & control::sawtooth ? phase >> 1 : 0xFF;
    if (waveforms & control::triangle)
        bits &= (phase & 0x100) != 0 && !(waveforms & control::sawtooth) ? ~phase : phase;
    return static_cast<u8>(bits & (bits << 1 | 1) & (bits >> 1 | 0x80));
}

} // namespace parlor::mos6581
