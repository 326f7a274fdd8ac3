#include "tests/games/pool64/rig/Solo.h"

#include <random>

namespace parlor::pool64::test {
namespace {

int clearTable(u32 seed, const std::function<Point(const Scene&)>& choose) {
    constexpr int givesUp = 200;
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
        return low + static_cast<double>(random() % static_cast<u32>(high - low + 1));
    };
    Simulation table(seed);
    for (Scene scene = table.scene();; scene = table.scene()) {
        if (scene.phase() == Phase::Over || scene.shots() == givesUp)
            return scene.shots();
        if (scene.shots() == 0)
            scene.setBall(0, {between(kitchen.left, kitchen.right), between(kitchen.top, kitchen.bottom)});
        else if (scene.phase() == Phase::Place)
            scene.setBall(0, bestPlacing(scene));
        table.setScene(scene);
        table.play(choose(scene));
    }
}

} // namespace

int ghostBallShots(u32 seed, double error) {
    return clearTable(seed, [&](const Scene& scene) {
        const Shot shot = rankedShots(scene).front();
        return crosshairFor(scene.cueBall(), rotated(shot.direction, error * aimingError(scene)), shot.distance);
    });
}

int computerShots(u32 seed, const Strength& strength, int& mostThoughts) {
    return clearTable(seed, [&](const Scene& scene) {
        Simulation copy(seed);
        copy.setScene(scene);
        Planner planner(std::move(copy), strength);
        for (int thoughts = 1;; ++thoughts) {
            mostThoughts = std::max(mostThoughts, thoughts);
            if (const auto crosshair = planner.think())
                return *crosshair;
        }
    });
}

} // namespace parlor::pool64::test
