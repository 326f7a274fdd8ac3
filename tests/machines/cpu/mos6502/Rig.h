#pragma once

#include "machines/cpu/mos6502/Mos6502.h"

#include <array>
#include <functional>

namespace parlor::test {

/// A 6502 on plain RAM that records its bus cycles, and whose pins a test can move in any of them.
struct Rig {
    struct Cycle {
        u16 address = 0;
        u8 value = 0;
        bool writes = false;
        bool operator==(const Cycle&) const = default;
    };

    Mos6502 cpu;
    std::array<u8, 0x10000> ram{};
    std::vector<Cycle> cycles;
    /// Called in each cycle with its number, from 0. Returns whether RDY is low.
    std::function<bool(int)> pins;

    void step();
    u8 read(u16 address);
    void write(u16 address, u8 value);
};

} // namespace parlor::test
