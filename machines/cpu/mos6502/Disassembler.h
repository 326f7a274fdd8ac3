#pragma once

#include "machines/core/Machine.h"
#include "machines/cpu/mos6502/Registers.h"

namespace parlor::mos6502 {

/// The instruction at `address`, given the three bytes from there on.
Instruction disassemble(u16 address, std::array<u8, 3> bytes);
/// For Machine::disassemble.
Instruction disassemble(const Machine& machine, u32 address);
/// For Machine::registers.
std::vector<Register> describe(const Registers& registers);

} // namespace parlor::mos6502
