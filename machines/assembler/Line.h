#pragma once

#include "machines/assembler/Backend.h"

namespace parlor::assembler {

bool isBlank(char c);
bool startsName(char c);
bool continuesName(char c);
bool isName(std::string_view text);

/// Splits a line into its fields, which point into it. A label starts in the first column or ends with a colon.
Statement splitLine(std::string_view line, const Syntax& syntax);

} // namespace parlor::assembler
