#pragma once

#include "games/pool64/Scene.h"

namespace parlor::pool64::test {

/// What is impossible about the places of a scene's balls; empty if nothing is.
std::string faultIn(const Scene& scene);

/// Watches a game frame by frame, with a model of the rules of its own.
class Referee {
public:
    /// The rule that this frame breaks; empty if none.
    std::string watch(const Scene& scene);

    int shots = 0;
    int scratches = 0;
    int games = 0;

private:
    std::string judgeShot(const Scene& next);

    std::optional<Scene> last_;
    /// The last scene before the shot.
    Scene aimed_;
    int framesInPhase_ = 0;
};

} // namespace parlor::pool64::test
