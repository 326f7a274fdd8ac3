#include "tests/games/pool64/rig/Referee.h"

#include <utility>

namespace parlor::pool64::test {
namespace {

int ballsOff(const Scene& scene) {
    int count = 0;
    for (int number = 1; number < ballCount; ++number)
        count += scene.ball(number).on ? 0 : 1;
    return count;
}

bool anyObjectBallMoved(const Scene& before, const Scene& after) {
    for (int number = 1; number < ballCount; ++number)
        if (length(before.clothPlace(number) - after.clothPlace(number)) > 0 ||
            before.ball(number).on != after.ball(number).on)
            return true;
    return false;
}

} // namespace

std::string faultIn(const Scene& scene) {
    // Contact is judged in sixteenths of a pixel.
    constexpr double nearest = diameter - 1.0 / 16;
    for (int number = 0; number < ballCount; ++number) {
        const Ball ball = scene.ball(number);
        if (ball.on && !playingArea.contains(ball.place))
            return "ball " + std::to_string(number) + " is in a cushion";
        for (int other = 0; other < number && ball.on; ++other)
            if (scene.ball(other).on && length(scene.ball(other).place - ball.place) < nearest)
                return "ball " + std::to_string(number) + " overlaps ball " + std::to_string(other);
    }
    return {};
}

std::string Referee::watch(const Scene& scene) {
    constexpr int longestShot = 8 * 50, shortestResult = 2 * 50;
    const std::optional<Scene> last = last_;
    const bool changed = last && last->phase() != scene.phase();
    const int lasted = changed ? std::exchange(framesInPhase_, 0) : ++framesInPhase_;
    std::string fault = faultIn(scene);
    if (changed && scene.phase() == Phase::Roll) {
        aimed_ = *last;
        ++shots;
        if (last->phase() != Phase::Aim || scene.shots() != last->shots() + 1)
            fault = "a shot was miscounted";
    } else if (changed && last->phase() == Phase::Roll) {
        fault += judgeShot(scene);
    } else if (changed && last->phase() == Phase::Over && lasted < shortestResult) {
        fault = "the result did not stand";
    }
    last_ = scene;

    if (scene.phase() == Phase::Title)
        return {};
    if (scene.score(1) + scene.score(2) != ballsOff(scene))
        return "the scores are not the balls that are off the table";
    if (scene.phase() == Phase::Place && !kitchen.contains(scene.cueBall()))
        return "the cue ball in hand has left the kitchen";
    if (scene.phase() == Phase::Aim && !withinReach(scene.cueBall(), scene.crosshair()))
        return "the crosshair is out of reach";
    if (scene.phase() == Phase::Roll && framesInPhase_ > longestShot)
        return "a shot does not end";
    return fault;
}

std::string Referee::judgeShot(const Scene& next) {
    const int player = aimed_.player(), other = 3 - player;
    const int sunk = ballsOff(*last_) - ballsOff(aimed_);
    const bool touched = last_->at(Scene::FirstHit) != 0;
    const bool scratch = !last_->ball(0).on || !touched;
    if (!touched && anyObjectBallMoved(aimed_, *last_))
        return "a ball moved untouched";

    const int score = std::max(0, aimed_.score(player) + sunk - (scratch ? 1 : 0));
    const bool cleared = score + aimed_.score(other) == ballCount - 1;
    const Phase phase = scratch ? Phase::Place : cleared ? Phase::Over : Phase::Aim;
    const bool passes = aimed_.players() == 2 && (scratch || sunk == 0);
    scratches += scratch ? 1 : 0;
    games += phase == Phase::Over ? 1 : 0;
    if (next.score(player) != score || next.score(other) != aimed_.score(other))
        return "a shot was scored wrongly";
    if (next.phase() != phase || next.player() != (passes ? other : player))
        return "the wrong thing follows a shot";
    if (next.rank().empty() == (phase == Phase::Over && next.players() == 1))
        return "the rank is wrong";
    return {};
}

} // namespace parlor::pool64::test
