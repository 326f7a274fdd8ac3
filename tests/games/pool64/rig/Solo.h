#pragma once

#include "games/pool64/Planner.h"

/// Players who clear the table alone, on a bare 6502 that runs the game's physics and rules.
/// The seed gives the rack, the place from which they break, and their errors.
namespace parlor::pool64::test {

/// Takes the most forgiving shot that ghost-ball geometry finds, with a normal error of this many degrees.
int ghostBallShots(u32 seed, double error);
/// `mostThoughts` is raised to the most frames that any shot took to choose.
int computerShots(u32 seed, const Strength& strength, int& mostThoughts);

} // namespace parlor::pool64::test
