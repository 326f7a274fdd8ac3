#include "machines/formats/cbm/P00.h"

#include "machines/base/BadInput.h"

#include <algorithm>

namespace parlor::cbm {

namespace {
constexpr std::string_view p00Signature{"C64File\0", 8};
constexpr std::size_t p00NameSize = 16, recordSizeOffset = 25, wrapperSize = 26;
} // namespace

bool isP00(ByteView file) {
    return asText(file).starts_with(p00Signature);
}

NamedFile decodeP00(ByteView file) {
    if (!isP00(file))
        throw BadInput("it is not a .p00 file: it lacks the signature");
    if (file.size() < wrapperSize)
        throw BadInput("the .p00 file is cut short within its header");
    if (file[recordSizeOffset] != 0)
        throw BadInput("it holds a relative file's records, not a program");
    const std::string_view name = asText(file).substr(p00Signature.size(), p00NameSize);
    // Clang 23 miscompiles find_first_of() with just these two.
    const std::size_t length = std::min(name.find('\0'), name.find('\xA0'));
    return {std::string(name.substr(0, length)), toBytes(file.subspan(wrapperSize))};
}

} // namespace parlor::cbm
