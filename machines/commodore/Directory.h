#pragma once

#include "machines/formats/cbm/D64.h"

namespace parlor::commodore {

/// In a pattern, '?' stands for any character and '*' for the rest of the name.
bool matchesPattern(std::string_view name, std::string_view pattern);
/// What LOAD "$" gets: the matching files, as a program for LIST. Throws BadInput.
Bytes directoryProgram(const cbm::D64& disk, std::string_view pattern);

} // namespace parlor::commodore
