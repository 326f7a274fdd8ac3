#pragma once

#include "machines/core/Types.h"

namespace parlor {

/// Whether this is CBOR of the plain kind that we write: definite lengths, no tags, shallow, and of a sane number of
/// items. The JSON library recurses and allocates without limit, so nothing else may reach it.
bool isTameCbor(ByteView cbor);

} // namespace parlor
