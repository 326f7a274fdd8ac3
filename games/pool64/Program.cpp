#include "games/pool64/Program.h"

#include "embedded/pool64Program.h"
#include "embedded/pool64Symbols.h"
#include "machines/core/Symbols.h"

namespace parlor::pool64 {
namespace {

// The settings block of guest/start.s.
constexpr u32 givenPlayers = 0xC020, seedIsFixed = 0xC021, givenSeed = 0xC022, firstName = 0xC026, opponent = 0xC03C;
constexpr u32 longestName = 10;

u32 nameAddress(int player) {
    return firstName + (player == 2 ? longestName + 1 : 0);
}

/// In the game's own letters, which run from the space to the underscore.
std::string shownName(std::string_view name) {
    std::string shown = upperCase(trimmed(foldToAscii(name))).substr(0, longestName);
    for (char& letter : shown)
        letter = letter == '`' ? '\'' : letter < ' ' || letter > '_' ? '?' : letter;
    return shown;
}

} // namespace

cbm::Program program(const Setup& setup) {
    cbm::Program result = cbm::decodePrg(embedded::pool64Program());
    const auto put = [&](u32 address, auto value) {
        result.bytes.at(address - result.address) = static_cast<u8>(value);
    };

    put(givenPlayers, setup.settings.number("players").value_or(0));
    put(seedIsFixed, setup.seed.has_value());
    for (u32 index = 0; index < 4; ++index)
        put(givenSeed + index, setup.seed.value_or(0) >> 8 * index);
    const bool computer = setup.settings.text("opponent", "person") != "person";
    put(opponent, computer);
    const std::array names{setup.settings.text("player1"), computer ? "Computer" : setup.settings.text("player2")};
    for (const int player : {1, 2}) {
        u32 address = nameAddress(player);
        for (const char letter : shownName(names[player == 1 ? 0 : 1]))
            put(address++, letter);
    }
    return result;
}

const Symbols& programSymbols() {
    static const Symbols symbols(embedded::pool64Symbols());
    return symbols;
}

std::string nameOf(const Machine& machine, int player) {
    std::string name;
    for (u32 index = 0; index < longestName; ++index) {
        const u8 letter = machine.peek({nameAddress(player) + index, true});
        if (letter < ' ' || letter > '_')
            break;
        name += static_cast<char>(letter);
    }
    return name;
}

bool isComputer(const Machine& machine, int player) {
    return player == 2 && machine.peek({opponent, true}) != 0;
}

} // namespace parlor::pool64
