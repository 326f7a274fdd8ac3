#include "games/moo/Coach.h"

#include "games/moo/Status.h"

#include <nlohmann/json.hpp>

namespace parlor::moo {

Json hintFor(const Machine& machine) {
    const Suggestion suggestion = suggest(statusOf(machine).board);
    return {{"guess", suggestion.guess ? toText(*suggestion.guess) : ""}, {"possible", suggestion.possible}};
}

Advice adviceFor(const Machine& machine) {
    const Status status = statusOf(machine);
    const Suggestion suggestion =
        status.running && status.phase == Phase::Playing ? suggest(status.board) : Suggestion();
    if (!suggestion.guess)
        return {};
    if (suggestion.possible == 1)
        return {.lines = {{PARLOR_TR("Only one code still fits: %1"), {toText(*suggestion.guess)}}}};
    return {.lines = {{PARLOR_TR("%1 codes still fit"), {std::to_string(suggestion.possible)}},
                      {PARLOR_TR("A best guess: %1"), {toText(*suggestion.guess)}}}};
}

} // namespace parlor::moo
