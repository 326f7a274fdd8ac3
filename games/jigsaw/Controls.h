#pragma once

#include "machines/core/Machine.h"

namespace parlor::jigsaw {

/// See Game::keysFor.
std::optional<Keystrokes> keysFor(const Machine& machine, HostKey key);
/// See Game::dropsTypeAhead.
bool dropsTypeAhead(const Machine& machine);

} // namespace parlor::jigsaw
