#pragma once

#include "machines/assembler/Backend.h"

namespace parlor::assembler::nut {

/// What one instruction, or one run of data, does to the flow of control.
struct Step {
    enum class Kind : u8 { Plain, Data, Jump, Call, Return, Push, Pop };

    Kind kind = Kind::Plain;
    /// A jump, call or return that may not happen.
    bool conditional = false;
    u32 address = 0;
    u32 length = 0;
    /// A Jump or Call leads to every instruction from `first` to `last`; to none if they are the wrong way round.
    u32 first = 1;
    u32 last = 0;
    Place place;
};

/// Reports each call and push whose address can fall off the four-level stack before it is used.
void checkCallDepth(std::vector<Step> steps, const Program& program, Context& context);

} // namespace parlor::assembler::nut
