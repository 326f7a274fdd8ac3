#pragma once

#include "machines/cpu/nut/Opcodes.h"

#include <optional>
#include <string>

namespace parlor::nut {

struct Disassembly {
    /// As the assembler reads it. A word that is no instruction is "DW $xxx".
    std::string text;
    u32 length = 1;
    /// Where a jump or call goes.
    std::optional<u16> target;
};

/// `next` is the word after `word`.
Disassembly disassemble(u16 address, u16 word, u16 next);

} // namespace parlor::nut
