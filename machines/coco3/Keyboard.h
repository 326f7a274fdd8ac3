#pragma once

#include "machines/core/Keys.h"

namespace parlor::coco3 {

/// A key's code is its row in the matrix times eight, plus its column.
inline constexpr int keyCount = 56;

std::vector<Key> keyTable();
/// Letters need SHIFT only while the firmware is in its lower-case mode.
Keystrokes keystrokesFor(HostKey key, bool lowerCaseMode);

} // namespace parlor::coco3
