#pragma once

#include "machines/core/Types.h"

#include <optional>
#include <string>

namespace parlor::assembler {

/// Nothing if there is no such file. It reads one byte past the limit at most, which is enough to be refused.
/// Throws BadInput.
std::optional<Bytes> readSource(const std::string& path);
/// Replaces a file whole or not at all; a device is written in place. Throws BadInput.
void writeOutput(const std::string& path, ByteView bytes);
bool isSameFile(const std::string& one, const std::string& other);

} // namespace parlor::assembler
