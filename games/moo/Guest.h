#pragma once

#include "games/moo/Coach.h"
#include "machines/core/MachineType.h"
#include "machines/core/Symbols.h"
#include "machines/formats/decb/Binary.h"

/// The guest program, and its settings and status blocks.
namespace parlor::moo {

inline constexpr std::size_t mostGuesses = 14;

const Symbols& symbols();
/// With its settings block filled in.
decb::Binary programFor(const Setup& setup);

struct Status {
    enum class Phase : u8 { Playing, Won, Lost };

    bool running = false;
    Phase phase = Phase::Playing;
    Digits entry{};
    Digits revealed{};
    u32 seed = 0;
    std::vector<Turn> board;
};

Status statusOf(const Machine& machine);

} // namespace parlor::moo
