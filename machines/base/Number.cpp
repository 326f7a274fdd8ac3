#include "machines/base/Number.h"

#include <sstream>

namespace parlor {

std::optional<double> parseNumber(std::string_view text) {
    // Not every libc++ has from_chars for doubles, and its streams take hexadecimal and infinity.
    if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return {};
    std::istringstream digits{std::string(text)};
    double value = 0;
    return digits >> value && digits.eof() ? std::optional(value) : std::nullopt;
}

} // namespace parlor
