#pragma once

#include "machines/formats/cbm/Prg.h"

namespace parlor::cbm {

bool isT64(ByteView file);
/// The programs in a tape archive. Throws BadInput.
std::vector<NamedFile> decodeT64(ByteView file);

} // namespace parlor::cbm
