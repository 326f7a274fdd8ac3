#pragma once

#include "machines/formats/focal/Program.h"

namespace parlor::focal {

inline constexpr std::size_t longestRaw = std::size_t{64} * 1024;

/// The programs of a RAW file, each of which may be followed by a checksum and padding. Throws BadInput.
std::vector<Program> readRaw(ByteView file);
/// The programs' bytes and nothing else, which every tool reads.
Bytes writeRaw(std::span<const Program> programs);

} // namespace parlor::focal
