#pragma once

#include "machines/assembler/Backend.h"

#include <functional>

namespace parlor::assembler {

/// Evaluates C's integer operators on 64 bits, with `here` as the value of '*'. Throws BadInput.
Value evaluateExpression(std::string_view text, i64 here, const std::function<Value(std::string_view)>& symbol);

} // namespace parlor::assembler
