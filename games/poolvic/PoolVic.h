#pragma once

#include "games/core/Game.h"

namespace parlor::poolvic {

const Game& game();

/// The .prg file. Its settings block holds only what the setup gives.
Bytes programFile(const Setup& setup);

} // namespace parlor::poolvic
