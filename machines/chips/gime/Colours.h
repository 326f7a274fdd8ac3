#pragma once

#include "machines/chips/gime/Registers.h"

namespace parlor::gime {

/// The GIME has both outputs, and the same six bits are a different colour on each.
enum class Monitor : u8 { Rgb, Composite };

/// The 64 colours as 0xFFRRGGBB. `mode` is $FF98, whose burst bits change the composite ones.
const std::array<u32, 64>& coloursOn(Monitor monitor, u8 mode);

} // namespace parlor::gime
