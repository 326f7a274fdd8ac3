#include "games/moo/Moo.h"

#include "games/moo/Guest.h"
#include "machines/coco3/Launches.h"
#include "machines/formats/decb/Disk.h"

#include <nlohmann/json.hpp>

namespace parlor::moo {

namespace {

using Phase = Status::Phase;

std::unique_ptr<Machine> start(const Setup& setup) {
    std::unique_ptr<Machine> machine = coco3::startProgram(programFor(setup), setup);
    Output unseen = Output::discarding();
    const Time end = machine->now() + second;
    while (!(statusOf(*machine).running && machine->readyForKey()) && machine->now() < end)
        machine->runUntil(machine->now() + millisecond, unseen);
    return machine;
}

Json status(const Machine& machine) {
    const Status now = statusOf(machine);
    Json history = Json::array();
    for (const Turn& turn : now.board)
        history.push_back({{"guess", toText(turn.guess)}, {"bulls", turn.marks.bulls}, {"cows", turn.marks.cows}});
    return {{"phase", std::array{"play", "won", "lost"}[static_cast<std::size_t>(now.phase)]},
            {"guesses", now.board.size()},
            {"entry", toText(now.entry)},
            {"history", std::move(history)},
            {"code", now.phase == Phase::Playing ? Json() : Json(toText(now.revealed))},
            {"running", now.running}};
}

Progress progress(const Machine& machine) {
    const Status now = statusOf(machine);
    const int guesses = static_cast<int>(now.board.size());
    Progress result{.moves = guesses, .waiting = now.running && now.phase == Phase::Playing};
    if (guesses > 0)
        result.seed = now.seed;
    if (now.phase == Phase::Won) {
        result.lines.push_back({PARLOR_TR("Won at guess %1"), {std::to_string(guesses)}});
        result.results.push_back({.outcome = Result::Outcome::Won, .count = guesses});
    } else if (now.phase == Phase::Lost) {
        result.lines.push_back({PARLOR_TR("The code was %1"), {toText(now.revealed)}});
        result.results.push_back({.outcome = Result::Outcome::Lost});
    } else if (now.running) {
        result.lines.push_back(
            {PARLOR_TR("Guess %1 of %2"), {std::to_string(guesses + 1), std::to_string(mostGuesses)}});
    }
    if (!now.running)
        result.lines = {{PARLOR_TR("Enter starts Moo again")}};
    else if (now.phase != Phase::Playing)
        result.lines.push_back({PARLOR_TR("Space starts a new game")});
    return result;
}

Json hint(const Machine& machine) {
    const Suggestion suggestion = suggest(statusOf(machine).board);
    return {{"guess", suggestion.guess ? toText(*suggestion.guess) : ""}, {"possible", suggestion.possible}};
}

Advice advise(const Machine& machine) {
    const Status now = statusOf(machine);
    const Suggestion suggestion = now.running && now.phase == Phase::Playing ? suggest(now.board) : Suggestion();
    if (!suggestion.guess)
        return {};
    if (suggestion.possible == 1)
        return {.lines = {{PARLOR_TR("Only one code still fits: %1"), {toText(*suggestion.guess)}}}};
    return {.lines = {{PARLOR_TR("%1 codes still fit"), {std::to_string(suggestion.possible)}},
                      {PARLOR_TR("A best guess: %1"), {toText(*suggestion.guess)}}}};
}

Bytes binaryFile(const Setup& setup) {
    return decb::encodeBinary(programFor(setup));
}

Game describe() {
    return {
        .id = "moo",
        .title = PARLOR_TR("Moo"),
        .machine = &coco3::type(),
        .blurb = PARLOR_TR("Bulls and Cows: find a code of four digits in fourteen guesses."),
        .howTo = PARLOR_TR("The code is four different digits from 1 to 9. Type four digits and press Enter.\n\n"
                           "- **B**, a bull, is a right digit in the right place.\n"
                           "- **C**, a cow, is a right digit in the wrong place.\n\n"
                           "Bulls are listed first, so the marks do not say which digits they mean. Against the code "
                           "4135, the guess 1234 earns a bull and two cows.\n\n"
                           "A guess may repeat digits, and each digit of the code counts once. You have 14 guesses."),
        .history = PARLOR_TR("Bulls and Cows has been played with pencil and paper for over a century. J. M. Grochow "
                             "wrote the first Moo for a computer in 1970. Its cousin Mastermind, by Mordecai Meirowitz "
                             "(Invicta, 1971), sold over 50 million sets in 80 countries.\n\n"
                             "This Moo is a new program, after the Color Computer 3 version by 8BitCoder "
                             "([8bitcoder.com](https://8bitcoder.com))."),
        .keyHelp = {{PARLOR_TR("1 to 9"), PARLOR_TR("Type a digit; a fifth starts over at the left")},
                    {PARLOR_TR("Enter"), PARLOR_TR("Make the guess")},
                    {PARLOR_TR("Backspace"), PARLOR_TR("Erase the last digit")},
                    {PARLOR_TR("Space"), PARLOR_TR("New game, once one is over")},
                    {PARLOR_TR("P"), PARLOR_TR("Palette for an RGB or a composite monitor")},
                    {PARLOR_TR("Esc"), PARLOR_TR("BREAK: leave the game")}},
        .countPattern = PARLOR_TR("%1 guesses"),
        .exports = {{"bin", PARLOR_TR("CoCo program"), binaryFile},
                    {"dsk", PARLOR_TR("CoCo disk"),
                     [](const Setup& setup) { return decb::makeDisk("moo", binaryFile(setup)); }}},
        .symbols = &symbols(),
        .start = start,
        .status = status,
        .progress = progress,
        .hint = hint,
        .advise = advise,
        .demo = "type 1234\\n\nwait 1\ntype 5678\\n\nwait 1\ntype 2759\\n\nwait 1\ntype 6381\\n\nwait 1\ntype 94\nwait "
                "0.5\n"
                "# picture\n"
                "type 17\\n\nwait 1\ntype 8265\\n\nwait 1\n",
    };
}

} // namespace

const Game& game() {
    static const Game description = describe();
    return description;
}

} // namespace parlor::moo
