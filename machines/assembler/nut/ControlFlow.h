#pragma once

#include "machines/assembler/nut/Emitter.h"

namespace parlor::assembler::nut {

/// GOTO, CALL, RETURN and the structured statements.
class ControlFlow {
public:
    explicit ControlFlow(Emitter& emitter) : emitter_(emitter) {}

    void beginPass();
    /// False if the statement is none of these.
    bool assemble(Context& context, const Statement& statement);
    void endPass(Context& context);

private:
    /// Its labels are numbers. `next` is a loop's top, or the next branch of an IF (0 after ELSE).
    struct Block {
        bool isLoop;
        int next;
        int end;
        Place place;
    };

    bool assembleTransfer(Context& context, const Statement& statement);
    bool assembleIf(Context& context, const Statement& statement);
    bool assembleLoop(Context& context, const Statement& statement);
    /// Returns the new block's `next`.
    int open(Context& context, bool isLoop);
    Block innermost(bool isLoop, std::string_view mnemonic) const;
    void jump(Context& context, When when, int label);

    Emitter& emitter_;
    std::vector<Block> blocks_;
    int labelCount_ = 0;
};

} // namespace parlor::assembler::nut
