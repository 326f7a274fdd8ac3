#pragma once

#include "games/core/Game.h"

namespace parlor::moo {

/// See Game::hint and Game::advise.
Json hintFor(const Machine& machine);
Advice adviceFor(const Machine& machine);

} // namespace parlor::moo
