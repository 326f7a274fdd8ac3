#pragma once

#include "games/pool64/MouseHand.h"
#include "games/pool64/Planner.h"
#include "games/pool64/StickHand.h"

namespace parlor::pool64 {

/// Follows the mouse, and plays player two's turns through their joystick if the setting `opponent` says so.
class PoolPilot : public Pilot {
public:
    explicit PoolPilot(const Setup& setup);

    void point(Point place) override { mouse_.point(place); }
    void setButton(bool down) override { mouse_.setButton(down); }
    std::vector<Action> steer(const Machine& machine) override;
    bool busy() const override { return mouse_.busy(); }
    bool hasControl() const override { return playing_; }

private:
    u8 play(const Machine& machine, const Scene& scene);

    MouseHand mouse_;
    /// Null if player two is a person.
    const Strength* strength_;
    bool playing_ = false;
    Phase phase_ = Phase::Title;
    std::optional<Planner> planner_;
    std::optional<StickHand> hand_;
    u8 lines_ = 0;
};

} // namespace parlor::pool64
