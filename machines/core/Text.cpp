#include "machines/core/Text.h"

#include <algorithm>
#include <charconv>

namespace parlor {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t byteOrderMark = 0xFEFF;

char32_t fromWindows1252(u8 byte) {
    constexpr std::u32string_view from0x80 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte >= 0x80 && byte < 0xA0 ? from0x80[byte - 0x80U] : byte;
}

/// Takes one well-formed multi-byte sequence off the front, if there is one.
std::optional<char32_t> takeSequence(std::string_view& text) {
    const auto lead = static_cast<u8>(text.front());
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return {};
    char32_t value = lead & (0x7FU >> length);
    for (const char c : text.substr(1, length - 1)) {
        if ((c & 0xC0) != 0x80)
            return {};
        value = value << 6 | (static_cast<u8>(c) & 0x3FU);
    }
    const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    if (value < least || value > 0x10FFFF || (value >= 0xD800 && value < 0xE000))
        return {};
    text.remove_prefix(length);
    return value;
}

std::u32string fromUtf16(ByteView file, bool bigEndian) {
    std::u32string text;
    for (std::size_t i = 0; i + 1 < file.size(); i += 2) {
        const auto unit = static_cast<char32_t>(bigEndian ? file[i] << 8 | file[i + 1] : file[i + 1] << 8 | file[i]);
        if (unit >> 10 == 0x37 && !text.empty() && text.back() >> 10 == 0x36)
            text.back() = 0x10000 + ((text.back() & 0x3FF) << 10 | (unit & 0x3FF));
        else
            text += unit;
    }
    std::ranges::replace_if(
        text, [](char32_t c) { return c >= 0xD800 && c < 0xE000; }, replacement);
    return text;
}

std::u32string decodeCodePoints(ByteView file) {
    if (file.size() >= 2) {
        // Without a mark, UTF-16 shows in the zero half of its first character.
        if ((file[0] == 0xFF && file[1] == 0xFE) || (file[0] != 0 && file[1] == 0))
            return fromUtf16(file, false);
        if ((file[0] == 0xFE && file[1] == 0xFF) || (file[0] == 0 && file[1] != 0))
            return fromUtf16(file, true);
    }
    return toCodePoints(asText(file));
}

std::string_view asciiFor(char32_t c) {
    constexpr std::pair<std::u32string_view, std::string_view> signs[] = {
        {U"Æ", "AE"}, {U"æ", "ae"},  {U"Œ", "OE"},   {U"œ", "oe"},  {U"ß", "ss"},  {U"Þ", "Th"},
        {U"þ", "th"}, {U"Ĳ", "IJ"},  {U"ĳ", "ij"},   {U"Ș", "S"},   {U"ș", "s"},   {U"Ț", "T"},
        {U"ț", "t"},  {U"‘’‚", "'"}, {U"“”„", "\""}, {U"–—−", "-"}, {U"…", "..."}, {U"\u00A0\t", " "}};
    for (const auto& [from, to] : signs)
        if (from.find(c) != std::u32string_view::npos)
            return to;
    constexpr std::string_view fromC0 = "AAAAAA?CEEEEIIIIDNOOOOOxOUUUUY??aaaaaa?ceeeeiiiidnooooo/ouuuuy?y"
                                        "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"
                                        "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
    static_assert(fromC0.size() == 0x180 - 0xC0);
    if (c >= 0xC0 && c < 0x180)
        return fromC0.substr(c - 0xC0, 1);
    const bool combiningAccent = c >= 0x300 && c < 0x370;
    return combiningAccent ? "" : "?";
}

std::string shiftLetters(std::string_view text, char from, char to) {
    std::string result(text);
    for (char& c : result)
        if (c >= from && c < from + 26)
            c = static_cast<char>(c - from + to);
    return result;
}

} // namespace

std::string decodeTextFile(ByteView file) {
    constexpr char32_t dosEndOfFile = 0x1A;
    std::u32string points = decodeCodePoints(file);
    if (points.ends_with(dosEndOfFile))
        points.pop_back();
    std::string text;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i] == U'\r' && i + 1 < points.size() && points[i + 1] == U'\n')
            continue;
        if (points[i] != byteOrderMark)
            text += toUtf8(points[i] == U'\r' ? U'\n' : points[i]);
    }
    return text;
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string upperCase(std::string_view text) {
    return shiftLetters(text, 'a', 'A');
}

std::string lowerCase(std::string_view text) {
    return shiftLetters(text, 'A', 'a');
}

std::u32string toCodePoints(std::string_view utf8) {
    std::u32string points;
    while (!utf8.empty()) {
        if (const auto point = takeSequence(utf8)) {
            points += *point;
        } else {
            points += fromWindows1252(static_cast<u8>(utf8.front()));
            utf8.remove_prefix(1);
        }
    }
    return points;
}

std::string toUtf8(char32_t codePoint) {
    if (codePoint < 0x80)
        return {static_cast<char>(codePoint)};
    const unsigned tail = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    std::string text{static_cast<char>(0xFF80U >> tail | codePoint >> 6 * tail)};
    for (unsigned i = tail; i-- > 0;)
        text += static_cast<char>(0x80 | (codePoint >> 6 * i & 0x3F));
    return text;
}

std::string foldToAscii(std::string_view utf8) {
    std::string text;
    for (const char32_t c : toCodePoints(utf8)) {
        if (c >= U' ' && c <= U'~')
            text += static_cast<char>(c);
        else
            text += asciiFor(c);
    }
    return text;
}

std::optional<i64> parseInteger(std::string_view text) {
    const std::size_t prefix = text.starts_with("0x") || text.starts_with("0X") ? 2 : text.starts_with('$') ? 1 : 0;
    text.remove_prefix(prefix);
    if (text.empty() || (prefix != 0 && text.starts_with('-')))
        return {};
    i64 value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, prefix != 0 ? 16 : 10);
    if (error != std::errc() || end != text.data() + text.size())
        return {};
    return value;
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 80;
    const std::u32string points = toCodePoints(text.substr(0, 4 * longest + 1));
    std::string result = "\"";
    for (const char32_t c : points.substr(0, longest))
        result += c < U' ' || (c >= 0x7F && c < 0xA0) ? "?" : toUtf8(c);
    return result + (points.size() > longest ? "...\"" : "\"");
}

} // namespace parlor
