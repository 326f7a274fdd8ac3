#pragma once

#include "machines/commodore/Firmware.h"

namespace parlor::commodore {

/// What the C64's and the VIC-20's types have in common: the keyboard, the ROMs, the kinds of file, and the settings
/// `video` and `exitcode`, between which go the machine's own.
MachineType commonType(Model model, const std::vector<SettingSpec>& ownSettings);
/// A setting for the command line alone, which is `off` unless it is given as `on`.
SettingSpec hiddenSwitch(std::string_view key, std::string_view label, bool live);

} // namespace parlor::commodore
