#pragma once

#include "machines/cpu/mos6502/Mos6502.h"

#include <array>

namespace parlor {

/// A 6502 on 64 KiB of RAM and nothing else, for running a guest's routine at full speed.
struct Bare6502 {
    Mos6502 cpu;
    i64 cycles = 0;
    std::array<u8, 0x10000> ram{};

    Bare6502() {
        cpu.jump(0);
        cpu.s = 0xFF;
    }

    void step();
    /// Runs the subroutine at `address` until it returns. False if it has not done so within `cycleLimit` cycles.
    bool call(u16 address, i64 cycleLimit = 10'000'000);

    u8 read(u16 address) {
        ++cycles;
        return ram[address];
    }
    void write(u16 address, u8 value) {
        ++cycles;
        ram[address] = value;
    }
};

} // namespace parlor
