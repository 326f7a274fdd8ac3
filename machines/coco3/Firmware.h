#pragma once

#include "machines/core/Rom.h"
#include "machines/core/Symbols.h"

namespace parlor::coco3 {

/// Our own system ROM, built from firmware/.
const Rom& firmware();
const Symbols& firmwareSymbols();

} // namespace parlor::coco3
