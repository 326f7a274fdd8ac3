#pragma once

#include "machines/c64/Controls.h"
#include "machines/core/Keys.h"

namespace parlor::c64 {

/// It is wired to NMI, and is no part of the matrix.
inline constexpr int restoreKey = Controls::matrixKeys;

/// In the order of the keyboard's rows.
std::vector<Key> keyTable();

} // namespace parlor::c64
