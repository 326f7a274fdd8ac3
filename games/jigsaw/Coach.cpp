#include "games/jigsaw/Coach.h"

#include "games/jigsaw/Status.h"
#include "machines/hp41cx/Keyboard.h"

#include <nlohmann/json.hpp>

namespace parlor::jigsaw {

Json hintFor(const Machine& machine) {
    const auto board = statusOf(machine).board;
    Json hint{{"key", nullptr}, {"remaining", nullptr}};
    if (const auto left = board ? movesLeft(*board) : std::nullopt)
        hint["remaining"] = *left;
    if (const auto move = board ? bestMove(*board) : std::nullopt) {
        for (const Key& key : machine.type().keys) {
            if (key.code == keyOf(*move))
                hint["key"] = key.names.front();
        }
    }
    return hint;
}

Advice adviceFor(const Machine& machine) {
    static constexpr std::array<std::string_view, 4> nextMoves{
        PARLOR_TR("Next: Up, with ENTER"), PARLOR_TR("Next: Down, with LOG"), PARLOR_TR("Next: Right, with 7"),
        PARLOR_TR("Next: Left, with STO")};
    const Status status = statusOf(machine);
    const auto left = status.board ? movesLeft(*status.board) : std::nullopt;
    if (!left)
        return {};
    const auto move = bestMove(*status.board);
    if (!move) {
        const int best = movesLeft(dealtBy(status.deal)).value_or(0);
        return {.lines = {{PARLOR_TR("Your moves: %1. The best possible: %2."),
                           {std::to_string(status.moves), std::to_string(best)}}}};
    }
    const Phrase distance{PARLOR_TR("Fewest moves from here: %1"), {std::to_string(*left)}};
    if (status.phase == Phase::Stopped)
        return {.lines = {distance, {PARLOR_TR("R/S goes on"), {}}}, .key = hp41cx::key::runStop};
    return {.lines = {distance, {nextMoves[static_cast<std::size_t>(*move)], {}}}, .key = keyOf(*move)};
}

} // namespace parlor::jigsaw
