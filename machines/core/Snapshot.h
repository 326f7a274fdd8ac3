#pragma once

#include "machines/core/MachineType.h"

namespace parlor {

/// The whole state, by named fields, for storing.
Json snapshotOf(const Machine& machine);
/// A new machine in the stored state. Missing fields take their reset values, and an owner's ROMs come from `setup`.
/// Throws BadInput.
std::unique_ptr<Machine> restoreSnapshot(const MachineType& type, const Json& snapshot, const Setup& setup = {});

/// The whole state without names or ROM images. It is quick to make, and means something only within this build.
/// It takes over the memory of `spare`, which saves time for a caller that packs again and again.
Bytes packState(const Machine& machine, Bytes spare = {});
/// Puts a packed state into a machine that has the same ROMs.
void unpackState(Machine& machine, ByteView packed);
u64 stateHash(const Machine& machine);

} // namespace parlor
