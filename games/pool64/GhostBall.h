#pragma once

#include "games/pool64/Scene.h"

namespace parlor::pool64 {

/// A shot as geometry alone sees it.
struct Shot {
    Point direction;
    /// Of the crosshair.
    double distance = 0;
    /// By how many degrees the aim may be off and still sink the ball; 0 if it is only meant to hit one.
    double leeway = 0;
};

/// Shots that send the cue ball to the ghost of a ball, the place from which it would knock that ball at a pocket.
/// The most forgiving comes first.
std::vector<Shot> pottingShots(const Scene& scene, Point cueBall);
/// Those, then hard hits on each ball in sight, straight or off a cushion. Never empty.
std::vector<Shot> rankedShots(const Scene& scene);
/// The free pixel of the kitchen from which the best shot is most forgiving; the cue ball's own, if none has a shot.
Point bestPlacing(const Scene& scene);

} // namespace parlor::pool64
