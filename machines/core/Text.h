#pragma once

#include "machines/core/Types.h"

#include <optional>
#include <string>

/// Marks a literal for translation without Qt. The shell looks it up in the context "Parlor".
#define PARLOR_TR(text) text

namespace parlor {

/// A marked sentence and the values of its %1, %2 and so on.
struct Phrase {
    std::string_view pattern;
    std::vector<std::string> arguments;
    bool operator==(const Phrase&) const = default;
};

/// A text file as people save it (UTF-8, UTF-16 or Windows-1252, any BOM, any line ends) as UTF-8 with "\n".
std::string decodeTextFile(ByteView file);
/// The lines of a text, without their ends.
std::vector<std::string_view> splitLines(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Letter case, for ASCII letters only.
std::string upperCase(std::string_view text);
std::string lowerCase(std::string_view text);
/// Bytes that are not UTF-8 are read as Windows-1252.
std::u32string toCodePoints(std::string_view utf8);
std::string toUtf8(char32_t codePoint);
/// Printable ASCII for a guest screen: accents are folded (é to e, ß to ss), and anything else becomes '?'.
std::string foldToAscii(std::string_view utf8);
/// A whole number in decimal, or in hexadecimal after 0x or $. Nothing if the text holds anything else.
std::optional<i64> parseInteger(std::string_view text);
/// The user's text in quotes, shortened and without control characters, for a one-line message.
std::string quote(std::string_view text);

} // namespace parlor
