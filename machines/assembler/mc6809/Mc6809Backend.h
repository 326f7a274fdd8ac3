#pragma once

#include "machines/assembler/Backend.h"

namespace parlor::assembler {

/// The 6809, in the style of lwasm.
class Mc6809Backend final : public Backend {
public:
    Syntax syntax() const override { return {.blankEndsOperand = true, .dotLocals = false}; }
    void beginPass(Context& /*context*/) override { directPage_ = 0; }
    bool assemble(Context& context, const Statement& statement) override;
    Bytes encode(const Program& program, std::string_view extension) const override;

private:
    i64 directPage_ = 0;
};

} // namespace parlor::assembler
