#pragma once

#include <optional>
#include <string_view>

namespace parlor {

/// A finite decimal number, which may have a point and an exponent. Nothing if the text holds anything else.
std::optional<double> parseNumber(std::string_view text);

} // namespace parlor
