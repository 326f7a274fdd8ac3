#pragma once

#include "machines/core/MachineType.h"

namespace parlor::hp41cx {

class RomMap;

/// Our firmware as one plain image: the system from page 0, and the SEED and RNDM module in page 8.
const Rom& firmware();
const Symbols& firmwareSymbols();
/// The same as system.rom and random.rom.
std::vector<File> firmwareFiles();

/// The pages of a system image and of a module for the ports, which may be empty. Throws BadInput.
std::shared_ptr<const RomMap> romMapOf(const Rom& system, const Rom& module, bool withRandomModule);

/// A RomSlot::check: a MOD file, or plain pages from 0 on, that holds the system.
void checkOwnersSystem(ByteView file);
/// The ways to start a .mod or .rom file; none for another file.
std::vector<Launch> moduleLaunches(const File& file);

} // namespace parlor::hp41cx
