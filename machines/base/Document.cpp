#include "machines/base/Document.h"

#include "machines/base/CborCheck.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

namespace parlor {
namespace {

constexpr std::string_view documentMagic = "PARLOR\x1A\n";
constexpr std::size_t tagAt = 8, checksumAt = 12, versionAt = 16, sizeAt = 20, bodyAt = 24;

u32 wordAt(ByteView file, std::size_t at) {
    return static_cast<u32>(file[at] | file[at + 1] << 8 | file[at + 2] << 16) | u32{file[at + 3]} << 24;
}

void putWord(Bytes& file, std::size_t at, std::size_t value) {
    for (std::size_t i = 0; i < 4; ++i)
        file[at + i] = static_cast<u8>(value >> 8 * i);
}

/// It covers the version too, so that damage there is not taken for a newer file.
u32 checksumOf(ByteView file) {
    return static_cast<u32>(crc32_z(0, file.data() + versionAt, file.size() - versionAt));
}

} // namespace

Bytes encodeDocument(const DocumentKind& kind, const nlohmann::json& body) {
    const Bytes cbor = nlohmann::json::to_cbor(body);
    const auto size = static_cast<uLong>(std::min(cbor.size(), largestDocument));
    uLongf packedSize = compressBound(size);
    if (bodyAt + packedSize > largestDocument || !isTameCbor(cbor))
        throw BadInput("there is too much to store as {}", kind.description);
    Bytes file(bodyAt + packedSize);
    if (compress2(file.data() + bodyAt, &packedSize, cbor.data(), size, Z_DEFAULT_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    file.resize(bodyAt + packedSize);
    std::ranges::copy(documentMagic, file.begin());
    std::ranges::copy(kind.tag, file.begin() + tagAt);
    putWord(file, versionAt, kind.version);
    putWord(file, sizeAt, cbor.size());
    putWord(file, checksumAt, checksumOf(file));
    return file;
}

bool startsAsDocument(ByteView file) {
    return asText(file).starts_with(documentMagic);
}

bool isDocument(const DocumentKind& kind, ByteView file) {
    return startsAsDocument(file) && asText(file).substr(tagAt).starts_with(kind.tag);
}

nlohmann::json decodeDocument(const DocumentKind& kind, ByteView file) {
    if (!isDocument(kind, file))
        throw BadInput("the file is not {}", kind.description);
    if (file.size() < bodyAt || wordAt(file, checksumAt) != checksumOf(file))
        throw BadInput("the file is damaged or cut short: its checksum is wrong");
    const u32 version = wordAt(file, versionAt);
    if (version > kind.version)
        throw NewerDocument("the file is {} from a newer Parlor (format {}; this one reads up to {})", kind.description,
                            version, kind.version);
    uLongf size = wordAt(file, sizeAt);
    if (size > largestDocument)
        throw BadInput("the file would unpack to more than {} MB", largestDocument >> 20);
    Bytes cbor(size);
    nlohmann::json body;
    if (uncompress(cbor.data(), &size, file.data() + bodyAt, static_cast<uLong>(file.size() - bodyAt)) == Z_OK &&
        size == cbor.size() && isTameCbor(cbor))
        body = nlohmann::json::from_cbor(cbor, true, false);
    if (!body.is_object())
        throw BadInput("the file is damaged: it does not unpack");
    for (u32 from = version; from < kind.version && kind.migrate != nullptr; ++from)
        kind.migrate(body, from);
    return body;
}

} // namespace parlor
