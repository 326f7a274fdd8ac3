#pragma once

#include "machines/assembler/Backend.h"
#include "machines/cpu/mc6809/Opcodes.h"

namespace parlor::assembler {

/// Turns one 6809 statement into bytes. Instructions.cpp has the instructions, and Data.cpp the data directives.
class Encoder {
public:
    Encoder(Context& context, const Statement& statement, i64 directPage)
        : context_(context), statement_(statement), directPage_(directPage) {}

    /// Each is false if the mnemonic is not one of its own.
    bool instruction();
    bool data();

private:
    /// The sizes of an indexed offset, smallest first.
    enum Width : u8 { FiveBits, OneByte, TwoBytes };
    using Forms = std::vector<const mc6809::Opcode*>;

    void byte(i64 value);
    void word(i64 value);
    /// Reports a value that does not fit in `size` bytes, signed or not.
    void number(std::string_view expression, int size);

    void opcode(const Forms& forms, mc6809::Mode mode);
    /// The larger of `size` and the size that this statement needed in any earlier pass.
    int grown(int size);
    void memory(const Forms& forms);
    void indexed(std::string_view operand, int indirect);
    void automatic(std::string_view base, int post);
    void constantOffset(std::string_view offset, int post, bool fromPc, bool relative);
    void branch(int size);
    void pair();
    void list(mc6809::Reg stack);

    std::string delimitedString() const;
    i64 count(std::string_view expression);

    Context& context_;
    const Statement& statement_;
    i64 directPage_;
};

} // namespace parlor::assembler
