#pragma once

#include "machines/cpu/mc6809/Opcodes.h"

namespace parlor::mc6809 {

inline constexpr std::size_t firstPrefix = 0x10;

/// What the CPU does with a code, documented or not.
struct Decoded {
    static constexpr u16 halt = opcodeCount, nothing = opcodeCount + 1;

    /// In `opcodes`, or one of the above.
    u16 index = nothing;
    /// What is read before the instruction is carried out: nothing, the code after a prefix, or an indexed postbyte.
    enum class Next : u8 { Nothing, Code, Postbyte } next = Next::Nothing;
};

/// By code: first those with no prefix, then those after $10, then after $11. The known twins of documented codes run
/// as those, three lock the CPU up, and a prefix that means nothing is passed over.
inline constexpr auto decodeTable = [] {
    std::array<Decoded, std::size_t{3} * 256> table{};
    for (u16 index = 0; const Opcode& opcode : opcodes)
        table[opcode.code > 0xFF ? opcode.code - ((firstPrefix - 1) << 8) : opcode.code] = {
            index++, opcode.mode == Mode::Indexed ? Decoded::Next::Postbyte : Decoded::Next::Nothing};
    const auto documented = table;
    for (std::size_t code = 0; code < table.size(); ++code) {
        const std::size_t column = code & 0x0F;
        if (documented[code].index != Decoded::nothing)
            continue;
        if (code > 0xFF)
            table[code] = table[code & 0xFF];
        else if (code == 0x14 || code == 0x15 || code == 0xCD)
            table[code].index = Decoded::halt;
        else if (code < 0x10 || (code >= 0x40 && code < 0x80))
            table[code] = documented[column == 2 || column == 0x0E ? code + 1 : code - 1];
    }
    table[firstPrefix].next = table[firstPrefix + 1].next = Decoded::Next::Code;
    return table;
}();

} // namespace parlor::mc6809
