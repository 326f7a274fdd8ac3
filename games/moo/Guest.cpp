#include "games/moo/Guest.h"

#include "embedded/mooProgram.h"
#include "embedded/mooSymbols.h"

#include <algorithm>

namespace parlor::moo {

const Symbols& symbols() {
    static const Symbols table(embedded::mooSymbols());
    return table;
}

decb::Binary programFor(const Setup& setup) {
    decb::Binary program = decb::parseBinary(embedded::mooProgram());
    decb::Binary::Block& block = program.blocks.front();
    const auto field = [&](std::string_view name) { return &block.bytes.at(symbols().at(name) - block.address); };
    *field("composite") = setup.settings.text("monitor") == "composite";
    *field("seedGiven") = setup.seed.has_value();
    for (int byte = 0; byte < 4; ++byte)
        field("seed")[byte] = static_cast<u8>(setup.seed.value_or(0) >> (24 - 8 * byte));
    return program;
}

Status statusOf(const Machine& machine) {
    const auto byteAt = [&](u32 address) { return machine.peek({address}); };
    const auto digitsAt = [&](u32 address) {
        return Digits{byteAt(address), byteAt(address + 1), byteAt(address + 2), byteAt(address + 3)};
    };
    const Symbols& names = symbols();
    Status status{.running = byteAt(names.at("running")) != 0,
                  .phase = std::min(static_cast<Status::Phase>(byteAt(names.at("phase"))), Status::Phase::Lost),
                  .entry = digitsAt(names.at("entry")),
                  .revealed = digitsAt(names.at("revealed"))};
    for (const u8 byte : digitsAt(names.at("gameSeed")))
        status.seed = status.seed << 8 | byte;
    const std::size_t guesses = std::min<std::size_t>(byteAt(names.at("guesses")), mostGuesses);
    for (u32 row = names.at("history"); status.board.size() < guesses; row += names.at("sizeof{Guess}"))
        status.board.push_back(
            {digitsAt(row), {byteAt(row + names.at("Guess.bulls")), byteAt(row + names.at("Guess.cows"))}});
    return status;
}

} // namespace parlor::moo
