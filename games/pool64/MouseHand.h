#pragma once

#include "games/pool64/Scene.h"

namespace parlor::pool64 {

/// Moves a 1351 until the game's crosshair is under the host's pointer. The mouse only tells the game how far it has
/// moved, so each movement is checked against the next scene. While the pointer rests, the sticks have the crosshair.
class MouseHand {
public:
    void point(Point place);
    void setButton(bool down);
    /// Once a frame. `mayAct` is false while the computer plays.
    std::optional<MouseAction> steer(const Scene& scene, bool mayAct);
    bool busy() const { return click_ || buttonSent_ != buttonHeld_ || (following_ && heard_); }

private:
    std::optional<MouseAction> move(const Scene& scene, Point step);

    std::optional<Point> pointer_;
    /// The crosshair has yet to reach the pointer.
    bool following_ = false;
    /// The game is in a phase that reads the mouse.
    bool heard_ = true;
    /// A press that waits for the crosshair, and where the pointer then was.
    bool click_ = false;
    std::optional<Point> clickPlace_;
    bool buttonHeld_ = false;
    bool buttonSent_ = false;
    int framesPressed_ = 0;
    /// The game's count of movements when the last was sent, and how much longer to wait for it to change.
    int movesSeen_ = 0;
    int framesToWait_ = 0;
    int movesLeft_ = 0;
};

} // namespace parlor::pool64
