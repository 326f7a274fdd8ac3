#pragma once

#include "machines/assembler/SourceFiles.h"

namespace parlor::assembler {

struct Macro {
    std::string name;
    std::vector<std::string> parameters;
    std::vector<std::string> body;

    /// The body, with \1, {1} and \name replaced by arguments, \* by all, \# by their count, \0 by the macro's name
    /// and \@ by `serial`. Throws BadInput.
    std::vector<std::string> expand(std::string_view operand, int serial) const;
};

} // namespace parlor::assembler
