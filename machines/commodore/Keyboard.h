#pragma once

#include "machines/commodore/Firmware.h"

namespace parlor::commodore {

/// A key's code is eight times its select line plus its read line. RESTORE is in neither matrix.
inline constexpr int restoreKey = 64;

/// For MachineType::keys. The two machines have the same keyboard, wired differently.
const std::vector<Key>& keyTable(Model model);
/// For MachineType::keyHelp.
std::vector<KeyHelp> keyHelp();
/// Letters of either case are typed without SHIFT.
Keystrokes keystrokesFor(Model model, HostKey key);

} // namespace parlor::commodore
