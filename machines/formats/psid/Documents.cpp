#include "machines/formats/psid/Documents.h"

#include "machines/base/BadInput.h"
#include "machines/base/Number.h"
#include "machines/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <fmt/ranges.h>
#include <md5.h>

namespace parlor::psid {

namespace {

constexpr std::size_t digestDigits = MD5_DIGEST_STRING_LENGTH - 1;

/// The text between newlines, with every line trimmed, so that a whole line can be searched for.
std::string tidyLines(ByteView file) {
    const std::string text = decodeTextFile(file);
    std::string tidy = "\n";
    for (const std::string_view line : splitLines(text))
        tidy.append(trimmed(line)).push_back('\n');
    return tidy;
}

/// The rest of the line that `at` is in.
std::string_view lineFrom(std::string_view text, std::size_t at) {
    return text.substr(at, text.find('\n', at) - at);
}

bool listsTune(std::string_view line) {
    return line.find_first_not_of("0123456789abcdef") == digestDigits &&
           trimmed(line.substr(digestDigits)).starts_with('=');
}

/// "3:02" or "0:05.25". Old lists add a remark in brackets.
std::optional<Time> parseLength(std::string_view word) {
    word = word.substr(0, word.find('('));
    const char* const end = word.data() + word.size();
    u16 minutes = 0;
    const auto [colon, minutesError] = std::from_chars(word.data(), end, minutes);
    if (minutesError != std::errc() || colon == end || *colon != ':')
        return {};
    const std::optional<double> seconds = parseNumber({colon + 1, end});
    if (!seconds || *seconds < 0 || *seconds >= 60)
        return {};
    return (minutes * Time{60'000} + std::llround(*seconds * 1000)) * millisecond;
}

/// The length of "COMMENT:" and its like at the start of a line; 0 if the line continues a field.
std::size_t fieldNameLength(std::string_view line) {
    for (const std::string_view name : {"NAME:", "AUTHOR:", "TITLE:", "ARTIST:", "COMMENT:"})
        if (line.starts_with(name))
            return name.size();
    return 0;
}

} // namespace

SongLengths::SongLengths(ByteView file) : text_(lowerCase(tidyLines(file))) {
    if (std::ranges::none_of(splitLines(text_), listsTune))
        throw BadInput("this is not a list of song lengths: no line has an MD5, \"=\" and a time");
}

std::vector<Time> SongLengths::of(ByteView tune) const {
    MD5_CTX summing;
    std::array<u8, MD5_DIGEST_LENGTH> digest{};
    MD5Init(&summing);
    MD5Update(&summing, tune.data(), tune.size());
    MD5Final(digest.data(), &summing);
    const std::size_t at = text_.find(fmt::format("\n{:02x}", fmt::join(digest, "")));
    if (at == std::string::npos)
        return {};
    const std::string_view line = lineFrom(text_, at + 1);
    std::vector<Time> lengths;
    std::string_view rest = listsTune(line) ? trimmed(line.substr(line.find('=') + 1)) : line;
    while (!rest.empty() && !rest.starts_with(';')) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        const std::optional<Time> length = parseLength(word);
        if (!length)
            throw BadInput("the list of song lengths gives {} for this tune, which is not a time such as 3:02",
                           quote(word));
        lengths.push_back(*length);
        rest = trimmed(rest.substr(word.size()));
    }
    return lengths;
}

TuneNotes::TuneNotes(ByteView file) : text_(tidyLines(file)), folded_(lowerCase(text_)) {}

std::string TuneNotes::of(std::string_view path, int song) const {
    const std::string notes =
        fieldsUnder(path, song) + fieldsUnder(path, 0) + fieldsUnder(path.substr(0, path.rfind('/') + 1), 0);
    return notes.empty() ? notes : notes.substr(1);
}

/// Each field comes after a newline. Song 0 is what stands before the first song's mark.
std::string TuneNotes::fieldsUnder(std::string_view path, int song) const {
    const std::string heading = '\n' + lowerCase(path) + '\n';
    const std::size_t found = folded_.find(heading);
    if (found == std::string::npos)
        return {};
    std::string fields;
    i64 section = 0;
    for (std::size_t at = found + heading.size(); at < text_.size();) {
        const std::string_view line = lineFrom(text_, at);
        at += line.size() + 1;
        const bool isPath = line.starts_with('/') && (line.ends_with('/') || lowerCase(line).ends_with(".sid"));
        if (line.starts_with("###") || (isPath && line.find(' ') == std::string_view::npos))
            break;
        if (line.starts_with("(#") && line.ends_with(')'))
            section = parseInteger(line.substr(2, line.size() - 3)).value_or(section);
        else if (section != song || line.empty())
            continue;
        else if (const std::size_t name = fieldNameLength(line); name > 0)
            fields += fmt::format("\n{}{}{}", line.front(), lowerCase(line.substr(1, name - 1)), line.substr(name));
        else
            fields.append(fields.empty() ? "\n" : " ").append(line);
    }
    return fields;
}

} // namespace parlor::psid
