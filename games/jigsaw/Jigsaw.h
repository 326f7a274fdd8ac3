#pragma once

#include "games/core/Game.h"

namespace parlor::jigsaw {

const Game& game();

} // namespace parlor::jigsaw
