#pragma once

#include "machines/c64/C64.h"
#include "machines/formats/psid/Tune.h"

namespace parlor::sid {

/// Lets a machine at power-on finish its reset, and then puts the tune and our driver in and starts the song (from 1).
void startTune(c64::C64& computer, const psid::Tune& tune, int song);

} // namespace parlor::sid
