#pragma once

#include "games/pool64/Scene.h"

namespace parlor::pool64 {

/// Works a joystick as a person would: holds it towards a pixel, taps for the last few, and presses fire.
class StickHand {
public:
    explicit StickHand(Point target) : target_(target) {}

    /// The stick's lines for the next frame. If the way is barred it fires from as near as it came.
    u8 next(const Scene& scene);

private:
    Point target_;
    u8 lines_ = 0;
    double nearest_ = 1e9;
    int framesNoNearer_ = 0;
};

} // namespace parlor::pool64
