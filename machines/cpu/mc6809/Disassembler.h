#pragma once

#include "machines/core/Machine.h"
#include "machines/cpu/mc6809/Mc6809.h"

namespace parlor::mc6809 {

inline constexpr std::size_t longestInstruction = 5;

/// The instruction whose bytes are at `address`, in a form that assembles to the same bytes. Anything undocumented
/// is one byte of data.
Instruction disassemble(u16 address, const std::array<u8, longestInstruction>& bytes);
std::vector<Register> describeRegisters(const Mc6809& cpu);

} // namespace parlor::mc6809
