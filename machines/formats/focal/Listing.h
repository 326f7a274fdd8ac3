#pragma once

#include "machines/formats/focal/Program.h"

namespace parlor::focal {

/// Far more than a calculator holds, with room for comments.
inline constexpr std::size_t longestListing = std::size_t{1} << 20;

/// The programs of a listing in UTF-8, as people publish them. Throws BadInput, naming the line.
std::vector<Program> compileListing(std::string_view listing);
/// Whether a text is meant as a listing, even if it has mistakes.
bool looksLikeListing(std::string_view text);
/// With line numbers, in the portable style.
std::string listPrograms(std::span<const Program> programs);

} // namespace parlor::focal
