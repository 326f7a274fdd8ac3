#pragma once

#include "games/core/Game.h"

namespace parlor {

/// Every game, and then every machine as a game of its own, in the order of the gallery.
const std::vector<Game>& catalogue();

} // namespace parlor
