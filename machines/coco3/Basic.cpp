#include "machines/coco3/Basic.h"

#include "machines/base/BadInput.h"
#include "machines/coco3/Coco3.h"
#include "machines/formats/colorbasic/Listing.h"

#include <algorithm>
#include <cmath>

namespace parlor::coco3 {

namespace {

/// The documented variables, which are the same in our firmware and Tandy's.
namespace at {
constexpr u32 program = 0x19, variables = 0x1B, arrays = 0x1D, arraysEnd = 0x1F, stringsBottom = 0x21,
              stringsFree = 0x23, stringsTop = 0x27, continuation = 0x2D, statement = 0x2F, data = 0x33, line = 0x68,
              nextChar = 0x9F, text = 0xA6;
}

constexpr u32 lineHeader = 4, nameSize = 2, valueSize = 5, stackRoom = 100, memoryEnd = 0x10000;
/// In a name's first byte it marks a function, and in its second a string.
constexpr u8 nameMark = 0x80;

/// BASIC's 64K, wherever the MMU points just now.
struct Memory {
    const Machine& machine;

    u8 byte(u32 address) const { return machine.peek({0x70000 + address % memoryEnd, true}); }
    u32 word(u32 address) const { return u32{byte(address)} << 8 | byte(address + 1); }

    Bytes bytes(u32 address, std::size_t count) const {
        Bytes found(count);
        for (u8& each : found)
            each = byte(address++);
        return found;
    }

    /// Program text, up to the end of its line.
    Bytes tokens(u32 address) const {
        Bytes found;
        for (; found.size() < 255 && byte(address) != 0; ++address)
            found.push_back(byte(address));
        return found;
    }

    std::string statement(u32 address) const { return colorbasic::list(firstStatement(tokens(address))); }

    std::string name(u32 address) const {
        std::string letters;
        for (const u8 code : bytes(address, nameSize))
            if (code % nameMark >= '0' && code % nameMark <= 'Z')
                letters += static_cast<char>(code % nameMark);
        return byte(address) & nameMark ? "FN " + letters : byte(address + 1) & nameMark ? letters + "$" : letters;
    }

    /// The value at an address, of the type that the name at another gives.
    std::string value(u32 nameAt, u32 address) const {
        if (byte(nameAt) & nameMark)
            return statement(word(address));
        if (byte(nameAt + 1) & nameMark) {
            Bytes quoted = bytes(word(address + 2), byte(address));
            quoted.insert(quoted.begin(), '"');
            return colorbasic::listLiteral(quoted) + '"';
        }
        constexpr u32 sign = 0x8000'0000;
        const u32 fraction = word(address + 1) << 16 | word(address + 3);
        const double size = std::ldexp(fraction | sign, byte(address) - 128 - 32);
        return byte(address) == 0 ? "0" : fmt::format("{:.9G}", fraction & sign ? -size : size);
    }
};

std::vector<BasicLine> basicListing(const Machine& machine) {
    const Memory memory{machine};
    std::vector<BasicLine> lines;
    for (u32 line = memory.word(at::program); memory.word(line) > line + lineHeader; line = memory.word(line))
        lines.push_back({memory.word(line + 2), colorbasic::list(memory.tokens(line + lineHeader))});
    return lines;
}

std::optional<u32> runningLine(const Machine& machine) {
    const u32 line = Memory{machine}.word(at::line);
    return line <= colorbasic::lastLineNumber ? std::optional(line) : std::nullopt;
}

/// The prompt forgets the line, so only the screen has it.
std::optional<u32> lineOfError(const Machine& machine) {
    constexpr std::string_view lead = "ERRORIN";
    std::string screen;
    for (const std::string& row : runningLine(machine) ? std::vector<std::string>() : machine.screenText())
        std::ranges::copy_if(row, std::back_inserter(screen), [](char c) { return c > ' ' && c <= '~'; });
    const std::size_t found = screen.rfind(lead);
    if (found == std::string::npos || !screen.ends_with("OK"))
        return {};
    screen.resize(screen.size() - 2);
    const std::optional<i64> line = parseInteger(std::string_view(screen).substr(found + lead.size()));
    return line && *line >= 0 && *line <= colorbasic::lastLineNumber ? std::optional<u32>(*line) : std::nullopt;
}

std::vector<BasicValue> simpleVariables(const Machine& machine) {
    const Memory memory{machine};
    std::vector<BasicValue> found;
    for (u32 entry = memory.word(at::variables); entry + nameSize + valueSize <= memory.word(at::arrays);
         entry += nameSize + valueSize)
        found.push_back({memory.name(entry), memory.value(entry, entry + nameSize)});
    return found;
}

/// An array is its name, its whole size, the count of its extents, those from the last to the first, and its elements.
std::vector<BasicArray> basicArrays(const Machine& machine, std::size_t mostElements) {
    const Memory memory{machine};
    std::vector<BasicArray> found;
    for (u32 array = memory.word(at::arrays); array < memory.word(at::arraysEnd); array += memory.word(array + 2)) {
        const u32 extentsAt = array + 5, first = extentsAt + 2U * memory.byte(array + 4);
        u32 count = 1;
        for (u32 extent = extentsAt; extent < first; extent += 2)
            count = std::min(count * memory.word(extent), memoryEnd);
        if (first == extentsAt || count == 0 || first + count * valueSize != array + memory.word(array + 2))
            break;
        const auto nameOf = [&](u32 index) {
            std::string name = memory.name(array);
            for (u32 extent = first - 2; extent >= extentsAt; index /= memory.word(extent), extent -= 2)
                name += fmt::format("{}{}", extent == first - 2 ? '(' : ',', index % memory.word(extent));
            return name + ')';
        };
        found.push_back({nameOf(count - 1), count, {}});
        for (u32 index = 0; index < std::min<std::size_t>(count, mostElements); ++index)
            found.back().elements.push_back({nameOf(index), memory.value(array, first + index * valueSize)});
    }
    return found;
}

/// Either ROM notes where the last statement ended, and then fetches the next one's first character through the
/// routine in RAM: from that colon, or from the end of the next line's header.
std::optional<BasicStatement> statementAhead(const Machine& machine) {
    if (static_cast<const Coco3&>(machine).programCounter() != at::nextChar)
        return {};
    const Memory memory{machine};
    const u32 ended = memory.word(at::statement), text = memory.word(at::text);
    const bool beginsLine = memory.byte(ended) == 0 && text == ended + lineHeader;
    if (!beginsLine && (text != ended || memory.byte(ended) != ':'))
        return {};
    return BasicStatement{runningLine(machine), beginsLine, memory.statement(text + 1)};
}

PokeAction spin() {
    constexpr u8 jump = 0x7E;
    return {{at::nextChar}, {jump, 0, at::nextChar}};
}

BasicSpace basicSpace(const Machine& machine) {
    const Memory memory{machine};
    return {memory.word(at::program), memory.word(at::variables),
            std::max(memory.word(at::stringsBottom), stackRoom) - stackRoom};
}

std::vector<PokeAction> installProgram(const Machine& machine, ByteView program) {
    const BasicSpace space = basicSpace(machine);
    Bytes image = colorbasic::imageOf(colorbasic::programIn(program), static_cast<u16>(space.start));
    const u32 end = space.start + static_cast<u32>(image.size());
    if (space.start == 0 || end > space.limit)
        throw BadInput("the program takes {} bytes, and BASIC has room for {}", image.size(),
                       space.limit - std::min(space.start, space.limit));
    image.insert(image.begin(), 0);
    std::vector<PokeAction> pokes{{{space.start - 1}, std::move(image)}};
    for (const auto& [address, word] : {std::pair(at::variables, end),
                                        {at::arrays, end},
                                        {at::arraysEnd, end},
                                        {at::stringsFree, Memory{machine}.word(at::stringsTop)},
                                        {at::continuation, 0},
                                        {at::data, space.start - 1}})
        pokes.push_back({{address}, {static_cast<u8>(word >> 8), static_cast<u8>(word)}});
    return pokes;
}

} // namespace

const BasicDialect& basicDialect() {
    static const BasicDialect dialect{basicListing,   runningLine, lineOfError,    simpleVariables, basicArrays,
                                      statementAhead, basicSpace,  installProgram, spin()};
    return dialect;
}

} // namespace parlor::coco3
