#pragma once

#include "machines/core/BadInput.h"
#include "machines/core/Types.h"

#include <nlohmann/json_fwd.hpp>

namespace parlor {

/// One of the kinds of file that Parlor stores. docs/storage.md gives the layout.
struct DocumentKind {
    /// Four letters.
    std::string_view tag;
    /// The version that this build writes, and the newest that it reads.
    u32 version;
    /// For messages: "a saved game".
    std::string_view description;
};

/// The file is whole, but was written by a later Parlor. It must be left as it is.
class NewerDocument : public BadInput {
public:
    using BadInput::BadInput;
};

/// The most that a document may unpack to.
inline constexpr std::size_t largestDocument = std::size_t{32} << 20;

/// A versioned, checksummed and compressed file. Throws BadInput if the body is too large to be read again.
Bytes encodeDocument(const DocumentKind& kind, const nlohmann::json& body);
bool isDocument(const DocumentKind& kind, ByteView file);
/// Throws NewerDocument, or BadInput if the file is damaged.
nlohmann::json decodeDocument(const DocumentKind& kind, ByteView file);

} // namespace parlor
