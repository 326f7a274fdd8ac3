#pragma once

#include "games/core/Game.h"

namespace parlor::poolvic {

const Game& game();

} // namespace parlor::poolvic
