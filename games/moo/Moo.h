#pragma once

#include "games/core/Game.h"

namespace parlor::moo {

const Game& game();

} // namespace parlor::moo
