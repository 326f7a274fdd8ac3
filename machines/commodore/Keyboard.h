#pragma once

#include "machines/commodore/Firmware.h"
#include "machines/commodore/KeyMatrix.h"

namespace parlor::commodore {

/// The code of RESTORE, which is not in the matrix.
inline constexpr int restoreKey = KeyMatrix::keyCount;

/// For MachineType::keys. The two machines have the same keyboard, wired differently.
const std::vector<Key>& keyTable(Model model);
/// For MachineType::keyHelp.
std::vector<KeyHelp> keyHelp();
/// Letters of either case are typed without SHIFT.
Keystrokes keystrokesFor(Model model, HostKey key);

} // namespace parlor::commodore
