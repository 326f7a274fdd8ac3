#pragma once

#include "machines/cpu/mc6809/Mc6809.h"

namespace parlor::mc6809 {

/// A CPU with 64K of RAM and nothing else, for trying instructions and routines by themselves.
struct Bare6809 {
    Mc6809 cpu;
    Bytes ram = Bytes(0x10000);
    i64 cycles = 0;
    /// The addresses written by the last step.
    std::vector<u16> written;

    void step();
    /// Runs a subroutine to its return. False if it takes more than `mostCycles`.
    bool call(u16 address, i64 mostCycles = 1'000'000);

    u8 read(u16 address);
    void write(u16 address, u8 value);
    void idle(int count) { cycles += count; }
    static bool goesOn() { return false; }
};

} // namespace parlor::mc6809
