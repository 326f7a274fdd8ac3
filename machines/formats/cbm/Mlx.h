#pragma once

#include "machines/formats/cbm/Prg.h"

namespace parlor::cbm {

/// Whether a file is text with a line in the form of an MLX listing.
bool isMlx(ByteView file);
/// Reads a listing in the first MLX format (1983 to 1985). Throws BadInput, naming the line at fault.
Program decodeMlx(ByteView file);
/// A listing under a title, which states its starting and ending address.
Bytes encodeMlx(const Program& program, std::string_view title);

} // namespace parlor::cbm
