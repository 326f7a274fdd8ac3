#include "games/poolvic/PoolVic.h"

#include "embedded/poolvicProgram.h"
#include "embedded/poolvicSymbols.h"
#include "games/poolvic/Status.h"
#include "machines/core/Symbols.h"
#include "machines/formats/cbm/D64.h"
#include "machines/vic20/Vic20.h"

#include <nlohmann/json.hpp>

namespace parlor::poolvic {

namespace {

constexpr std::string_view howTo = PARLOR_TR(
    "Two players take turns to pocket 15 balls, and one person may play both.\n\n"
    "Turn the cue stick with **Left** and **Right**, and shoot with **Space**. The ball leaves when you let go: a "
    "quick "
    "tap is the hardest shot, and holding for a second the softest.\n\n"
    "One ball moves at a time, in one of eight directions. When it meets another it stops, and that one goes on. Each "
    "ball you pocket scores a point and keeps your turn. If you pocket the cue ball, the other player puts it anywhere "
    "behind the line.\n\n"
    "The first to reach the score agreed on the title screen wins. Without one, play rack after rack.");

constexpr std::string_view history = PARLOR_TR(
    "Joseph T. Woyton wrote Pool for the unexpanded VIC-20, and *COMPUTE!'s Gazette* printed it in April 1985 for its "
    "readers to type in. That machine has no sprites and only 3,583 bytes free, so the balls are characters that hop "
    "from cell to cell. The magazine's version for the Commodore 64 is quite another game.\n\n"
    "This one is written anew in machine language, and still fits.");

constexpr std::string_view demo = "key F1\nwait 0.5\nkey F3\nwait 0.2\n# picture\n"
                                  "key F1\nwait 5\nkey F3 F1\nwait 5\nkey F3 F3 F1\nwait 5\nkey F3 F1\nwait 5\n";

constexpr std::size_t nameLength = 14;

const Symbols& symbols() {
    static const Symbols read(embedded::poolvicSymbols());
    return read;
}

/// In the VIC's set of capitals. A character that it lacks becomes a question mark.
Bytes screenCodesOf(std::string_view name) {
    Bytes codes;
    for (const char letter : upperCase(foldToAscii(name))) {
        const bool exists = (letter >= ' ' && letter <= '[') || letter == ']';
        codes.push_back(exists ? static_cast<u8>(letter & 0x3F) : u8{'?'});
    }
    codes.resize(nameLength, ' ');
    return codes;
}

std::unique_ptr<Machine> start(const Setup& setup) {
    Setup unexpanded = setup;
    unexpanded.settings.set("memory", "none");
    auto machine = std::make_unique<vic20::Vic20>(unexpanded);
    machine->start(cbm::decodePrg(programFile(setup)));
    // The title is drawn, and the controls have been seen at rest.
    Output output = Output::discarding();
    machine->runUntil(machine->now() + 150 * millisecond, output);
    return machine;
}

Progress progress(const Machine& machine) {
    using Phase = Status::Phase;
    const Status status = statusOf(machine);
    Progress progress{.moves = status.shots, .waiting = status.phase == Phase::Aim && status.strength == 0};
    if (status.phase == Phase::Title)
        return progress;
    progress.seed = status.seed;
    const auto letter = [](int player) { return std::string(player == 1 ? "A" : "B"); };
    if (status.winner != 0) {
        progress.lines.push_back({PARLOR_TR("Player %1 wins"), {letter(status.winner)}});
        for (const int player : {1, 2})
            progress.results.push_back(
                {player, player == status.winner ? Result::Outcome::Won : Result::Outcome::Lost});
    } else if (status.phase != Phase::Prompt) {
        progress.lines.push_back(
            {status.phase == Phase::Place ? PARLOR_TR("Player %1 places the cue ball") : PARLOR_TR("Player %1's turn"),
             {letter(status.player)}});
    }
    progress.lines.push_back(
        {PARLOR_TR("Score %1 to %2"), {std::to_string(status.scores[0]), std::to_string(status.scores[1])}});
    if (status.target != 0)
        progress.lines.push_back({PARLOR_TR("The first to %1 wins"), {std::to_string(status.target)}});
    return progress;
}

Game describe() {
    Game game;
    game.id = "poolvic";
    game.title = PARLOR_TR("VIC Pool");
    game.machine = &vic20::type();
    game.blurb = PARLOR_TR("Fifteen balls, eight directions and 3.5K of memory.");
    game.howTo = howTo;
    game.history = history;
    game.keyHelp = {
        {PARLOR_TR("Left, right"), PARLOR_TR("Turn the cue stick")},
        {PARLOR_TR("Fire"), PARLOR_TR("Shoot: the longer you hold it, the softer")},
        {PARLOR_TR("Joystick"), PARLOR_TR("Move the cue ball after a scratch")},
        {PARLOR_TR("F3, F5"), PARLOR_TR("Turn the stick, or move the ball")},
        {PARLOR_TR("F1"), PARLOR_TR("Shoot, or put the ball down")},
    };
    game.usesJoysticks = true;
    game.settings = {playerNameSetting(1),
                     playerNameSetting(2),
                     {.key = "target",
                      .label = PARLOR_TR("Score that wins VIC Pool"),
                      .kind = SettingSpec::Kind::Number,
                      .low = 1,
                      .high = 250,
                      .unsetLabel = PARLOR_TR("Ask")}};
    game.exports = {
        {"prg", PARLOR_TR("VIC-20 program"), programFile},
        {"d64", PARLOR_TR("1541 disk image"),
         [](const Setup& setup) {
             return cbm::encodeD64("VIC POOL", {{"POOL", programFile(setup)}});
         }},
    };
    game.symbols = &symbols();
    game.start = start;
    game.status = [](const Machine& machine) { return toJson(statusOf(machine)); };
    game.progress = progress;
    game.demo = demo;
    return game;
}

} // namespace

Bytes programFile(const Setup& setup) {
    cbm::Program program = cbm::decodePrg(embedded::poolvicProgram());
    const auto place = [&](std::string_view symbol) { return &program.bytes[symbols().at(symbol) - program.address]; };
    if (setup.seed) {
        *place("hasSeed") = 1;
        for (int byte = 0; byte < 4; ++byte)
            place("givenSeed")[byte] = static_cast<u8>(*setup.seed >> 8 * byte);
    }
    *place("givenTarget") = static_cast<u8>(setup.settings.number("target").value_or(0));
    u8* field = place("names");
    for (const char* key : {"player1", "player2"}) {
        if (const std::string name = setup.settings.text(key); !trimmed(name).empty())
            std::ranges::copy(screenCodesOf(trimmed(name)), field);
        field += nameLength;
    }
    return cbm::encodePrg(program);
}

const Game& game() {
    static const Game described = describe();
    return described;
}

} // namespace parlor::poolvic
