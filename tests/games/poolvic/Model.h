#pragma once

#include "games/poolvic/Status.h"

#include <algorithm>

namespace parlor::test {

/// The rules of a shot, apart from the game's own code. The cue ball is first, and a pocketed ball is at x = -1.
struct TableModel {
    static constexpr int left = 0, right = 20, top = 4, bottom = 18, line = 5;
    static constexpr std::array distances{55, 47, 40, 33, 27, 22, 17, 13, 9, 6};

    std::vector<poolvic::Cell> balls;

    static bool isPocket(poolvic::Cell cell) {
        const int across = std::min(cell.x - left, right - cell.x), down = std::min(cell.y - top, bottom - cell.y);
        return across + down <= 1 || (down == 0 && cell.x == (left + right) / 2);
    }

    /// Returns the ball that fell, or -1.
    int shoot(int direction, int distance) {
        static constexpr std::array across{0, 1, 1, 1, 0, -1, -1, -1};
        int dx = across[static_cast<std::size_t>(direction)], dy = across[static_cast<std::size_t>(direction + 6) % 8];
        auto moving = balls.begin();
        while (distance > 0) {
            const poolvic::Cell ahead{moving->x + dx, moving->y + dy};
            if (isPocket(ahead)) {
                moving->x = -1;
                return static_cast<int>(moving - balls.begin());
            }
            if (ahead.x == left || ahead.x == right) {
                dx = -dx;
            } else if (ahead.y == top || ahead.y == bottom) {
                dy = -dy;
            } else if (const auto met = std::ranges::find(balls, ahead); met != balls.end()) {
                moving = met;
            } else {
                *moving = ahead;
                --distance;
            }
        }
        return -1;
    }
};

} // namespace parlor::test
