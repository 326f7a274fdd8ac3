#include "games/poolvic/Status.h"

#include <nlohmann/json.hpp>

namespace parlor::poolvic {

namespace {

// Addresses, and not symbols, since a saved game may hold an older program.
namespace at {
constexpr u32 phase = 0x340, player = 0x341, scoresLow = 0x342, scoresHigh = 0x344, direction = 0x346;
constexpr u32 strength = 0x347, target = 0x348, winner = 0x349, shots = 0x34A, seed = 0x34C;
constexpr u32 ballColumns = 0x350, ballRows = 0x360;
} // namespace at

constexpr u32 ballCount = 16;
constexpr u8 offTable = 0xFF;
constexpr std::array phaseNames{"title", "place", "aim", "roll", "prompt"};

} // namespace

Status statusOf(const Machine& machine) {
    const auto byte = [&](u32 address) { return machine.peek({address}); };
    const auto word = [&](u32 address) { return byte(address) | byte(address + 1) << 8; };
    Status status{
        .phase = std::min(static_cast<Status::Phase>(byte(at::phase)), Status::Phase::Prompt),
        .player = (byte(at::player) & 1) + 1,
        .scores = {byte(at::scoresLow) | byte(at::scoresHigh) << 8, byte(at::scoresLow + 1) | byte(at::scoresHigh + 1)
                                                                                                  << 8},
        .direction = byte(at::direction),
        .strength = byte(at::strength),
        .target = byte(at::target),
        .winner = std::min<int>(byte(at::winner), 2),
        .shots = word(at::shots),
        .seed = static_cast<u32>(word(at::seed)) | static_cast<u32>(word(at::seed + 2)) << 16,
    };
    for (u32 ball = 0; ball < ballCount; ++ball) {
        const Cell cell{byte(at::ballColumns + ball), byte(at::ballRows + ball)};
        if (cell.x != offTable && ball == 0)
            status.cueBall = cell;
        else if (cell.x != offTable)
            status.objectBalls.push_back(cell);
    }
    return status;
}

Json toJson(const Status& status) {
    Json balls = Json::array();
    const auto add = [&](Cell cell) { balls.push_back({{"x", cell.x}, {"y", cell.y}}); };
    // The cue ball keeps its place in the list while it is in a pocket.
    if (status.phase != Status::Phase::Title)
        add(status.cueBall.value_or(Cell{-1, -1}));
    std::ranges::for_each(status.objectBalls, add);
    const auto orNull = [](int number) { return number != 0 ? Json(number) : Json(); };
    return {{"phase", phaseNames[static_cast<std::size_t>(status.phase)]},
            {"player", status.player},
            {"scores", status.scores},
            {"direction", status.direction},
            {"balls", balls},
            {"strength", status.strength},
            {"shots", status.shots},
            {"target", orNull(status.target)},
            {"winner", orNull(status.winner)}};
}

} // namespace parlor::poolvic
