#include "games/pool64/Table.h"

#include <algorithm>
#include <numbers>

namespace parlor::pool64 {

Point rotated(Point a, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {a.x * std::cos(angle) - a.y * std::sin(angle), a.x * std::sin(angle) + a.y * std::cos(angle)};
}

double distanceToSegment(Point place, Point from, Point to) {
    const Point way = to - from;
    const double share = std::clamp(dot(place - from, way) / std::max(dot(way, way), 1e-9), 0.0, 1.0);
    return length(from + way * share - place);
}

Point Box::nearestTo(Point place) const {
    return {std::clamp(place.x, left, right), std::clamp(place.y, top, bottom)};
}

bool withinReach(Point cueBall, Point crosshair) {
    const Point way = crosshair - rounded(cueBall);
    return screen.contains(crosshair) && dot(way, way) <= reach * reach;
}

Point crosshairFor(Point cueBall, Point direction, double distance) {
    // A degree of error weighs as much as missing the distance by a third.
    constexpr double shortest = radius + 2, angleWeight = 20;
    direction = unit(direction);
    distance = std::clamp(distance, shortest, reach);
    while (distance > shortest && !withinReach(cueBall, rounded(cueBall + direction * distance)))
        distance -= 0.5;

    Point best = rounded(cueBall + direction * distance);
    double leastCost = 1e9;
    for (int halves = static_cast<int>(2 * std::max(shortest, distance * 0.9)); halves <= 2.4 * distance; ++halves) {
        const Point pixel = rounded(cueBall + direction * (halves / 2.0));
        const Point way = pixel - cueBall;
        const double cost = angleWeight * std::abs(cross(direction, unit(way))) + std::abs(length(way) / distance - 1);
        if (cost < leastCost && withinReach(cueBall, pixel)) {
            leastCost = cost;
            best = pixel;
        }
    }
    return best;
}

} // namespace parlor::pool64
