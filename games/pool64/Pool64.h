#pragma once

#include "games/core/Game.h"

namespace parlor::pool64 {

const Game& game();

} // namespace parlor::pool64
