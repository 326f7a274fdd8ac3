#include "machines/core/Rom.h"

#include <xxhash.h>

namespace parlor {

Rom::Rom(ByteView bytes, Source source)
    : storage_(std::make_shared<const Bytes>(toBytes(bytes))), view_(*storage_),
      hash_(bytes.empty() ? 0 : XXH3_64bits(bytes.data(), bytes.size())), source_(source) {}

} // namespace parlor
