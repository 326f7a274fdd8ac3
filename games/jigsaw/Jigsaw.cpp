#include "games/jigsaw/Jigsaw.h"

#include "games/jigsaw/Coach.h"
#include "games/jigsaw/Controls.h"
#include "games/jigsaw/Source.h"
#include "games/jigsaw/Status.h"
#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/hp41cx/Keyboard.h"
#include "machines/hp41cx/ProgramFiles.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace parlor::jigsaw {
namespace {

constexpr std::string_view howTo = PARLOR_TR(
    "Slide eight pieces into order on a board of three by three, in as few moves as you can.\n\n"
    "The calculator has one line, so it shows the three rows side by side, with `::` between them and `_` for the gap. "
    "`ID_::EFK::JGH` is to become `DEF::GHI::JK_`.\n\n"
    "It first asks for **N** (numbers) or **A** (letters), and then for a time-out in seconds. **R/S** gives each "
    "answer; alone, it takes numbers and 40 seconds.\n\n"
    "One key is one move, in the direction that a piece slides into the gap: **ENTER** (or **+**) is up, **LOG** "
    "down, **7** right and **STO** left. `??` means that no piece can move that way.\n\n"
    "The small 1, 2, 3 and 4 in the display count the quarters of the time-out. After the fourth the game stops and "
    "the calculator is yours; **R/S** goes on where you were.");

constexpr std::string_view history = PARLOR_TR(
    "Sliding puzzles were the craze of 1880, and it was soon proved that half of all arrangements cannot be solved. "
    "The other half, on a board of three by three, are 181,440, and none needs more than 31 moves.\n\n"
    "Auke Hoekstra fitted the puzzle into the HP-41's one line and 335 bytes. This JIGSAW follows his, and is written "
    "anew in FOCAL, the calculator's keystroke language. You can read it beside the keys as it runs.");

Phrase explainTimeOut(int seconds) {
    return {PARLOR_TR("Four periods of %1 s"), {fmt::format("{}", seconds / 4.0)}};
}

std::vector<SettingSpec> settingSpecs() {
    return {
        playerNameSetting(1),
        {.key = "mode",
         .label = PARLOR_TR("JIGSAW's pieces"),
         .choices = {{"numeric", PARLOR_TR("Numbers")}, {"alpha", PARLOR_TR("Letters")}},
         .unsetLabel = PARLOR_TR("Ask")},
        {.key = "timeout",
         .label = PARLOR_TR("JIGSAW's wait for a move"),
         .page = SettingSpec::Page::TimeOuts,
         .kind = SettingSpec::Kind::Number,
         .low = 4,
         .high = 399,
         .unit = PARLOR_TR("seconds"),
         .unsetLabel = PARLOR_TR("Ask"),
         .explain = explainTimeOut},
        {.key = "form",
         .label = PARLOR_TR("JIGSAW's random numbers"),
         .page = SettingSpec::Page::Hidden,
         .choices = {{"standalone", PARLOR_TR("Its own, for a bare HP-41CX")},
                     {"xrom", PARLOR_TR("SEED and RNDM, from a module")}},
         .fallback = "standalone"},
    };
}

/// XEQ "JIGSAW", key by key.
std::unique_ptr<Machine> start(const Setup& setup) {
    auto machine = hp41cx::calculatorWith(std::array{programFor(setup)}, setup);
    hp41cx::Hp41cx& calculator = hp41cx::calculator(*machine);
    calculator.tap(hp41cx::key::xeq);
    calculator.tap(hp41cx::key::alpha);
    for (const HostKey letter : std::u32string_view(U"JIGSAW"))
        calculator.tap(hp41cx::keystrokesFor(letter, true, false).front().front());
    calculator.tap(hp41cx::key::alpha);
    return machine;
}

Json statusJson(const Machine& machine) {
    constexpr std::array phases{"setup", "setup", "setup", "setup", "play", "play", "timeout", "won"};
    const Status status = statusOf(machine);
    return {{"phase", phases[static_cast<std::size_t>(status.phase)]},
            {"board", status.board ? status.spell(*status.board) : std::string(goal.size(), ' ')},
            {"moves", status.moves},
            {"timeout", status.timeout}};
}

Progress progressOf(const Machine& machine) {
    const Status status = statusOf(machine);
    Progress progress{.moves = status.moves};
    const Phrase moves{PARLOR_TR("Moves: %1"), {std::to_string(status.moves)}};
    if (status.phase >= Phase::Playing)
        progress.seed = seedOfBoard(status.deal);
    switch (status.phase) {
    case Phase::Absent:
    case Phase::Shuffling: break;
    case Phase::AsksMode: progress.lines = {{PARLOR_TR("Numbers (N) or letters (A)?"), {}}}; break;
    case Phase::AsksTimeOut:
        progress.lines = {{PARLOR_TR("Seconds for a move, from 4 to 399? R/S alone takes 40."), {}}};
        break;
    case Phase::Playing:
    case Phase::Refusing:
        progress.lines = {moves};
        progress.waiting = hp41cx::calculator(machine).activity() == hp41cx::Activity::WaitsForKey;
        break;
    case Phase::Stopped: progress.lines = {moves, {PARLOR_TR("Stopped. R/S goes on."), {}}}; break;
    case Phase::Won:
        progress.lines = {moves, {PARLOR_TR("Solved! R/S deals another."), {}}};
        // The owner may have stored a 7 of their own.
        if (status.board == goal && status.moves > 0)
            progress.results = {{.count = status.moves}};
        break;
    }
    return progress;
}

Game describe() {
    Game game;
    game.id = "jigsaw";
    game.title = PARLOR_TR("JIGSAW");
    game.machine = &hp41cx::type();
    game.blurb = PARLOR_TR("The sliding 8-puzzle, on the one-line display of a calculator.");
    game.howTo = howTo;
    game.history = history;
    game.keyHelp = {
        {PARLOR_TR("Arrows, UDRL"), PARLOR_TR("Slide a piece into the gap")},
        {PARLOR_TR("N, A"), PARLOR_TR("Play with numbers, or letters")},
        {PARLOR_TR("Enter"), PARLOR_TR("Answer a question")},
        {PARLOR_TR("Space"), PARLOR_TR("R/S: stop, go on, play again")},
    };
    game.countPattern = PARLOR_TR("%1 moves");
    game.settings = settingSpecs();
    game.exports = {
        {"raw", PARLOR_TR("HP-41 program"), programFor},
        {"txt", PARLOR_TR("FOCAL listing"),
         [](const Setup& setup) { return toBytes(asBytes(focal::listPrograms(std::array{programFor(setup)}))); }},
    };
    game.start = start;
    game.status = statusJson;
    game.progress = progressOf;
    game.hint = hintFor;
    game.advise = adviceFor;
    game.guide = guideFor;
    game.keysFor = keysFor;
    game.dropsTypeAhead = dropsTypeAhead;
    game.demo = "key SIGMA+ R/S R/S\n"
                "wait 1\n"
                "# picture\n"
                "key ENTER 7 LOG STO\n"
                "wait 2\n"
                "key LOG STO ENTER 7\n"
                "wait 2\n";
    return game;
}

} // namespace

const Game& game() {
    static const Game described = describe();
    return described;
}

} // namespace parlor::jigsaw
