#include "games/play/script/Words.h"

#include "machines/base/BadInput.h"
#include "machines/base/Number.h"
#include "machines/core/Symbols.h"

#include <algorithm>
#include <utility>

namespace parlor {

std::string_view Words::word(std::string_view wanted) {
    if (empty())
        throw BadInput("{} is missing", wanted);
    rest_.remove_prefix(rest_.find_first_not_of(" \t"));
    const std::string_view found = rest_.substr(0, rest_.find_first_of(" \t"));
    rest_.remove_prefix(found.size());
    return found;
}

std::string_view Words::text() {
    const std::string_view all = std::exchange(rest_, {});
    return all.substr(all.empty() ? 0 : 1);
}

std::string Words::fileName() {
    if (empty())
        throw BadInput("a file name is missing");
    return std::string(trimmed(std::exchange(rest_, {})));
}

i64 Words::integer(std::string_view wanted, i64 low, i64 high) {
    const std::string_view given = word(wanted);
    const auto value = parseInteger(given);
    if (!value || *value < low || *value > high)
        throw BadInput("{} must be a whole number from {} to {}, not {}", wanted, low, high, quote(given));
    return *value;
}

double Words::number(std::string_view wanted, double low, double high) {
    const std::string_view given = word(wanted);
    const std::optional<double> value = parseNumber(given);
    if (!value || *value < low || *value > high)
        throw BadInput("{} must be a number from {} to {}, not {}", wanted, low, high, quote(given));
    return *value;
}

Bytes Words::hexBytes() {
    Bytes bytes;
    do {
        const std::string_view digits = word("the bytes' value");
        for (std::size_t i = 0; i < digits.size(); i += 2) {
            const auto value = parseInteger("$" + std::string(digits.substr(i, 2)));
            if (!value || digits.size() % 2 != 0)
                throw BadInput("bytes must be pairs of hexadecimal digits, not {}", quote(digits));
            bytes.push_back(static_cast<u8>(*value));
        }
    } while (!empty());
    return bytes;
}

u8 Words::stickLines() {
    using Line = std::pair<std::string_view, u8>;
    constexpr Line known[] = {{"none", 0},           {"up", stick::up},       {"down", stick::down},
                              {"left", stick::left}, {"right", stick::right}, {"fire", stick::fire}};
    const std::string names = lowerCase(word("the direction"));
    u8 lines = 0;
    for (std::size_t at = 0; at <= names.size();) {
        const std::string name = names.substr(at, names.find('+', at) - at);
        const Line* line = std::ranges::find(known, name, &Line::first);
        if (line == std::end(known))
            throw BadInput("a joystick takes up, down, left, right and fire joined by +, or none, not {}", quote(name));
        lines |= line->second;
        at += name.size() + 1;
    }
    return lines;
}

void Words::end() {
    if (!empty())
        throw BadInput("{} is more than this command takes", quote(trimmed(rest_)));
}

Address resolveAddress(std::string_view where, std::size_t count, const Game& game, const Machine& machine) {
    constexpr std::string_view physicalPrefix = "phys:";
    const bool physical = lowerCase(where).starts_with(physicalPrefix);
    const std::string_view place = where.substr(physical ? physicalPrefix.size() : 0);
    const std::size_t plus = place.find('+');
    const auto offset = plus == std::string_view::npos ? std::optional<i64>(0) : parseInteger(place.substr(plus + 1));
    std::optional<i64> base = parseInteger(place.substr(0, plus));
    for (const Symbols* symbols : symbolsOf(game, machine))
        if (!base && symbols != nullptr)
            base = symbols->find(place.substr(0, plus));
    if (!base || !offset)
        throw BadInput("{} is neither an address nor a known symbol", quote(where));

    const i64 size = machine.memorySize(physical);
    if (*base < 0 || *offset < 0 || *base >= size || *offset >= size ||
        *base + *offset + static_cast<i64>(count) > size)
        throw BadInput("{} bytes at {} lie outside memory, which ends at 0x{:X}", count, quote(where), size - 1);
    return {static_cast<u32>(*base + *offset), physical};
}

} // namespace parlor
