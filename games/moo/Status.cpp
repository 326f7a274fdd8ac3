#include "games/moo/Status.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace parlor::moo {
namespace {

/// Addresses, and not symbols, since a saved game may hold an older program.
namespace at {
constexpr u32 running = 0x4020, phase = 0x4021, guesses = 0x4022, entry = 0x4024, revealed = 0x4028, seed = 0x402C,
              history = 0x4030;
}
/// Within a row of the history.
constexpr u32 bullsOffset = 4, cowsOffset = 5, rowSize = 6;

} // namespace

Status statusOf(const Machine& machine) {
    const auto byte = [&](u32 address) { return machine.peek({address}); };
    const auto four = [&](u32 address) {
        return Digits{byte(address), byte(address + 1), byte(address + 2), byte(address + 3)};
    };
    Status status{.running = byte(at::running) != 0,
                  .phase = std::min(static_cast<Phase>(byte(at::phase)), Phase::Lost),
                  .entry = four(at::entry),
                  .revealed = four(at::revealed)};
    for (const u8 part : four(at::seed))
        status.seed = status.seed << 8 | part;
    const std::size_t guesses = std::min<std::size_t>(byte(at::guesses), mostGuesses);
    for (u32 row = at::history; status.board.size() < guesses; row += rowSize)
        status.board.push_back({four(row), {byte(row + bullsOffset), byte(row + cowsOffset)}});
    return status;
}

Json statusJson(const Machine& machine) {
    const Status status = statusOf(machine);
    Json history = Json::array();
    for (const Turn& turn : status.board)
        history.push_back({{"guess", toText(turn.guess)}, {"bulls", turn.marks.bulls}, {"cows", turn.marks.cows}});
    return {{"phase", std::array{"play", "won", "lost"}[static_cast<std::size_t>(status.phase)]},
            {"guesses", status.board.size()},
            {"entry", toText(status.entry)},
            {"history", std::move(history)},
            {"code", status.phase == Phase::Playing ? Json() : Json(toText(status.revealed))},
            {"running", status.running}};
}

Progress progressOf(const Machine& machine) {
    const Status status = statusOf(machine);
    const int guesses = static_cast<int>(status.board.size());
    Progress progress{.moves = guesses, .waiting = status.running && status.phase == Phase::Playing};
    if (guesses > 0)
        progress.seed = status.seed;
    if (status.phase == Phase::Won) {
        progress.lines.push_back({PARLOR_TR("Won at guess %1"), {std::to_string(guesses)}});
        progress.results.push_back({.outcome = Result::Outcome::Won, .count = guesses});
    } else if (status.phase == Phase::Lost) {
        progress.lines.push_back({PARLOR_TR("The code was %1"), {toText(status.revealed)}});
        progress.results.push_back({.outcome = Result::Outcome::Lost});
    } else if (status.running) {
        progress.lines.push_back(
            {PARLOR_TR("Guess %1 of %2"), {std::to_string(guesses + 1), std::to_string(mostGuesses)}});
    }
    if (!status.running)
        progress.lines = {{PARLOR_TR("Enter starts Moo again")}};
    else if (status.phase != Phase::Playing)
        progress.lines.push_back({PARLOR_TR("Space starts a new game")});
    return progress;
}

} // namespace parlor::moo
