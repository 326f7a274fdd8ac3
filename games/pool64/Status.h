#pragma once

#include "games/core/Game.h"

/// The status block, as scripts and the window want it.
namespace parlor::pool64 {

Json status(const Machine& machine);
Json hint(const Machine& machine);
Progress progress(const Machine& machine);

} // namespace parlor::pool64
