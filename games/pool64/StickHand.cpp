#include "games/pool64/StickHand.h"

namespace parlor::pool64 {

u8 StickHand::next(const Scene& scene) {
    // A held stick moves three pixels a frame at most. The pause before fire lets an onlooker see the aim.
    constexpr double fastestPace = 3;
    constexpr int pause = 20, patience = 60;

    const Point way = target_ - scene.crosshair();
    const double distance = std::abs(way.x) + std::abs(way.y);
    framesNoNearer_ = distance < nearest_ ? 0 : framesNoNearer_ + 1;
    nearest_ = std::min(nearest_, distance);

    const auto towards = [&](double least) {
        return (way.x <= -least  ? stick::left
                : way.x >= least ? stick::right
                                 : 0) |
               (way.y <= -least  ? stick::up
                : way.y >= least ? stick::down
                                 : 0);
    };
    int lines = 0;
    if (framesNoNearer_ > (distance == 0 ? pause : patience))
        lines = lines_ == 0 ? stick::fire : 0;
    else if (towards(fastestPace + 1) != 0)
        lines = towards(fastestPace);
    else if (lines_ == 0)
        lines = towards(1);
    return lines_ = static_cast<u8>(lines);
}

} // namespace parlor::pool64
