#include "machines/base/Text.h"

#include <algorithm>
#include <charconv>
#include <memory>
// ICU's C interface, since its C++ one links only with the compiler that built it.
#include <unicode/ubrk.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>
#include <unicode/utrans.h>

namespace parlor {
namespace {

constexpr UChar32 replacement = 0xFFFD;

template <class T> using Owned = std::unique_ptr<T, void (*)(T*)>;

std::u16string unicodeOf(std::string_view text, const char* encoding = "UTF-8") {
    UErrorCode status = U_ZERO_ERROR;
    const Owned<UConverter> converter(ucnv_open(encoding, &status), ucnv_close);
    std::u16string units(text.size(), 0);
    const auto size = static_cast<i32>(text.size());
    units.resize(
        static_cast<std::size_t>(ucnv_toUChars(converter.get(), units.data(), size, text.data(), size, &status)));
    return units;
}

std::string utf8Of(std::u16string_view units) {
    const auto convert = [&](std::string& into) {
        i32 size = 0;
        UErrorCode status = U_ZERO_ERROR;
        u_strToUTF8WithSub(into.data(), static_cast<i32>(into.size()), &size, units.data(),
                           static_cast<i32>(units.size()), replacement, nullptr, &status);
        return static_cast<std::size_t>(size);
    };
    std::string utf8;
    utf8.resize(convert(utf8)); // with no room, it only measures
    convert(utf8);
    return utf8;
}

/// The form of Unicode that ICU finds in a file. What it says of eight-bit sets is a guess from letter frequencies,
/// which a listing defeats, so anything else is the one such set that the manual names.
std::string encodingOf(std::string_view file) {
    constexpr i32 noEvidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const Owned<UCharsetDetector> detector(ucsdet_open(&status), ucsdet_close);
    ucsdet_setText(detector.get(), file.data(), static_cast<i32>(file.size()), &status);
    i32 count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
    for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count)))
        if (std::string name = ucsdet_getName(match, &status);
            name.starts_with("UTF") && ucsdet_getConfidence(match, &status) > noEvidence)
            return name;
    return "windows-1252";
}

bool isPrintableAscii(char32_t c) {
    return c >= U' ' && c <= U'~';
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
    constexpr char dosEndOfFile = 0x1A;
    std::string text = withPlainLines(decodeText(file, encodingOf(asText(file)).c_str()));
    if (text.ends_with(dosEndOfFile))
        text.pop_back();
    return text;
}

std::string decodeText(ByteView bytes, const char* encoding) {
    return utf8Of(unicodeOf(asText(bytes), encoding));
}

std::string withPlainLines(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        if (text.starts_with(byteOrderMark))
            text.remove_prefix(byteOrderMark.size() - 1);
        else if (!text.starts_with("\r\n"))
            plain += text.front() == '\r' ? '\n' : text.front();
    }
    return plain;
}

std::string withPlainSpaces(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        constexpr std::string_view noBreakSpace = "\xC2\xA0";
        const bool found = text.starts_with(noBreakSpace);
        plain += found ? ' ' : text.front();
        text.remove_prefix(found ? 1 : 0);
    }
    return plain;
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
    const std::u16string units = unicodeOf(utf8);
    const auto size = static_cast<i32>(units.size());
    std::vector<UChar32> points(units.size());
    i32 count = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF32(points.data(), size, &count, units.data(), size, &status);
    return {points.begin(), points.begin() + count};
}

std::string toUtf8(char32_t codePoint) {
    if (codePoint <= 0xFFFF)
        return utf8Of(std::u16string(1, static_cast<char16_t>(codePoint)));
    return utf8Of(std::u16string{U16_LEAD(codePoint), U16_TRAIL(codePoint)});
}

std::string foldToAscii(std::string_view utf8) {
    // Compiling the rules would hold up the start of every game.
    if (std::ranges::all_of(asBytes(utf8), isPrintableAscii))
        return std::string(utf8);
    constexpr std::size_t longestSpelling = 8;
    UErrorCode status = U_ZERO_ERROR;
    static const Owned<UTransliterator> rules(
        utrans_openU(u"Latin-ASCII", -1, UTRANS_FORWARD, nullptr, 0, nullptr, &status), utrans_close);
    std::u16string folded = unicodeOf(utf8);
    auto length = static_cast<i32>(folded.size());
    i32 limit = length;
    folded.resize(folded.size() * longestSpelling);
    utrans_transUChars(rules.get(), folded.data(), &length, static_cast<i32>(folded.size()), 0, &limit, &status);
    folded.resize(static_cast<std::size_t>(length));
    std::string text;
    for (const char32_t c : toCodePoints(utf8Of(folded)))
        text += isPrintableAscii(c) ? static_cast<char>(c) : c == U'\t' ? ' ' : '?';
    return text;
}

std::string firstCharacters(std::string_view utf8, int count) {
    const std::u16string text = unicodeOf(utf8);
    if (std::ssize(text) <= count)
        return utf8Of(text);
    UErrorCode status = U_ZERO_ERROR;
    const Owned<UBreakIterator> characters(
        ubrk_open(UBRK_CHARACTER, "", text.data(), static_cast<i32>(text.size()), &status), ubrk_close);
    for (int taken = 0; taken < count; ++taken)
        ubrk_next(characters.get());
    return utf8Of(text.substr(0, static_cast<std::size_t>(ubrk_current(characters.get()))));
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
    constexpr int longest = 80;
    const std::string_view start = text.substr(0, std::size_t{8} * longest);
    const std::string shown = firstCharacters(start, longest);
    std::string result = "\"";
    for (const char32_t c : toCodePoints(shown))
        result += c < U' ' || (c >= 0x7F && c < 0xA0) ? "?" : toUtf8(c);
    return result + (shown.size() < text.size() ? "...\"" : "\"");
}

} // namespace parlor
