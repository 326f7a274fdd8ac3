#include "games/pool64/Planner.h"

#include <algorithm>
#include <numbers>
#include <random>

namespace parlor::pool64 {
namespace {

constexpr i64 cyclesPerThought = 250'000;

/// What a shot did, in balls.
double worthOf(const Scene& before, const Scene& after) {
    constexpr double scratchCost = 1.5, positionWorth = 0.5, wholeTable = 10;
    const double sunk = after.score(before.player()) - before.score(before.player());
    if (after.phase() == Phase::Place)
        return sunk - scratchCost;
    if (after.phase() == Phase::Over)
        return wholeTable;
    const auto next = pottingShots(after, after.cueBall());
    const double ease = next.empty() ? 0 : next.front().leeway / (next.front().leeway + 1);
    return sunk + positionWorth * (after.player() == before.player() ? ease : -ease);
}

} // namespace

double aimingError(const Scene& scene) {
    // The standard fixes what this engine gives, but not what its distributions make of it.
    std::mt19937_64 engine(u64{scene.seed()} << 16 | static_cast<u64>(scene.shots()));
    const auto uniform = [&] { return static_cast<double>((engine() >> 11) + 1) * 0x1p-53; };
    const double size = std::sqrt(-2 * std::log(uniform()));
    return size * std::cos(2 * std::numbers::pi * uniform());
}

Planner::Planner(Simulation table, const Strength& strength)
    : table_(std::move(table)), start_(table_.scene()), error_(strength.error) {
    const Point cueBall = start_.cueBall();
    const auto add = [&](const Shot& shot, double distance) {
        const Point crosshair = crosshairFor(cueBall, shot.direction, distance);
        const auto same = [&](Point other) { return length(other - crosshair) == 0; };
        if (crosshairs_.size() < strength.trials && std::ranges::none_of(crosshairs_, same))
            crosshairs_.push_back(crosshair);
    };
    for (const Shot& shot : rankedShots(start_)) {
        add(shot, shot.distance);
        add(shot, shot.distance * 1.6);
    }
    startTrial();
}

std::optional<Point> Planner::think() {
    for (const i64 end = table_.cycles() + cyclesPerThought; tried_ < crosshairs_.size() && table_.cycles() < end;)
        if (!table_.rollFrame())
            finishTrial();
    if (++thoughts_ < mostThoughts && tried_ < crosshairs_.size())
        return {};
    return choice();
}

void Planner::startTrial() {
    table_.setScene(start_);
    table_.shoot(crosshairs_[tried_]);
}

void Planner::finishTrial() {
    // A player who may miss does better with the forgiving shots, which come first, than with a fluke.
    constexpr double cautionPerDegree = 0.15;
    table_.judge();
    const double worth =
        worthOf(start_, table_.scene()) - cautionPerDegree * std::min(error_, 1.0) * static_cast<double>(tried_);
    if (worth > bestWorth_) {
        bestWorth_ = worth;
        best_ = tried_;
    }
    if (++tried_ < crosshairs_.size())
        startTrial();
}

Point Planner::choice() const {
    if (error_ == 0)
        return crosshairs_[best_];
    const Point way = crosshairs_[best_] - start_.cueBall();
    return crosshairFor(start_.cueBall(), rotated(way, error_ * aimingError(start_)), length(way));
}

} // namespace parlor::pool64
