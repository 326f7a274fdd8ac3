#pragma once

#include "machines/core/Time.h"
#include "tests/games/pool64/rig/Referee.h"

namespace parlor::pool64::test {

struct MonkeyReport {
    /// Empty if no rule broke and the game never stuck.
    std::string fault;
    Referee referee;
    int lateFrames = 0;
    int mostLateInAShot = 0;
};

/// Plays with random sticks, mouse and keys, under a Referee.
MonkeyReport playAtRandom(const Setup& setup, Time duration);

} // namespace parlor::pool64::test
