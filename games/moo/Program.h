#pragma once

#include "machines/core/Settings.h"
#include "machines/core/Symbols.h"
#include "machines/formats/decb/Binary.h"

namespace parlor::moo {

/// The guest program, with the seed and the answers that the setup gives in its settings block.
decb::Binary programFor(const Setup& setup);
const Symbols& symbols();

} // namespace parlor::moo
