#include "games/pool64/GhostBall.h"

#include <algorithm>
#include <numbers>

namespace parlor::pool64 {
namespace {

/// The cosine of the thinnest cut worth trying.
constexpr double thinnestCut = 0.2;
/// A ball is sent this much further than its pocket.
constexpr double overrun = 40;

// The cloth, near enough: a ball loses a 128th of its speed a frame, and more below two pixels a frame.
constexpr double briskSpeed = 2, briskDistance = 85, distancePerSpeed = 128;

double rollOf(double speed) {
    return speed > briskSpeed ? briskDistance + (speed - briskSpeed) * distancePerSpeed
                              : briskDistance * speed * speed / (briskSpeed * briskSpeed);
}

double speedToRoll(double distance) {
    return distance > briskDistance ? briskSpeed + (distance - briskDistance) / distancePerSpeed
                                    : briskSpeed * std::sqrt(distance / briskDistance);
}

/// Whether a ball can roll from one place to another without touching any but ball `except` and the cue ball.
bool isClearWay(const Scene& scene, int except, Point from, Point to) {
    for (int number = 1; number < ballCount; ++number) {
        const Ball ball = scene.ball(number);
        if (number != except && ball.on && dot(ball.place - from, to - from) > 0 &&
            distanceToSegment(ball.place, from, to) < diameter)
            return false;
    }
    return true;
}

/// Half the width of a pocket's window, as a ball that rolls in this direction finds it.
double openingOf(Point pocket, Point direction) {
    if (pocket.x == sidePocketX)
        return sideWindow * std::abs(direction.y);
    return (cornerWindow - radius) * (std::abs(direction.x) + std::abs(direction.y)) / 2;
}

std::optional<Shot> potting(const Scene& scene, Point cueBall, int number, Point pocket) {
    const Point ball = scene.ball(number).place;
    const Point mouth = playingArea.nearestTo(pocket);
    const Point onward = unit(length(mouth - ball) > 1 ? mouth - ball : pocket - ball);
    const Point ghost = ball - onward * diameter;
    const Point direction = unit(ghost - cueBall);
    const double cut = dot(direction, onward);
    if (cut < thinnestCut || !playingArea.contains(ghost) || !isClearWay(scene, number, cueBall, ghost) ||
        !isClearWay(scene, number, ball, mouth))
        return {};

    const double toGhost = length(ghost - cueBall), toMouth = length(mouth - ball);
    const double speed = speedToRoll(toGhost + rollOf(speedToRoll(toMouth + overrun) / cut));
    const double opening = std::atan2(openingOf(pocket, onward), toMouth);
    const double leeway = std::atan2(opening * diameter * cut, toGhost + 1) * 180 / std::numbers::pi;
    return Shot{direction, speed / speedPerPixel, leeway};
}

/// The nearest first.
std::vector<Shot> plainHits(const Scene& scene) {
    const Point cueBall = scene.cueBall();
    std::vector<std::pair<double, Shot>> hits;
    for (int number = 1; number < ballCount; ++number) {
        const auto [ball, velocity, on] = scene.ball(number);
        if (!on)
            continue;
        const Point way = ball - cueBall, aside = unit({-way.y, way.x});
        const double penalty = isClearWay(scene, number, cueBall, ball) ? 0 : 300;
        for (const double offset : {0.0, -2.0, 2.0, -5.0, 5.0, -8.0, 8.0})
            hits.emplace_back(length(way) + penalty + 10 * std::abs(offset), Shot{unit(way + aside * offset), reach});
        for (const Point image : {Point{ball.x, 2 * playingArea.top - ball.y},
                                  {ball.x, 2 * playingArea.bottom - ball.y},
                                  {2 * playingArea.left - ball.x, ball.y},
                                  {2 * playingArea.right - ball.x, ball.y}})
            hits.emplace_back(length(image - cueBall) + 100, Shot{unit(image - cueBall), reach});
    }
    std::ranges::stable_sort(hits, {}, &std::pair<double, Shot>::first);
    std::vector<Shot> shots(hits.size());
    std::ranges::transform(hits, shots.begin(), &std::pair<double, Shot>::second);
    return shots;
}

} // namespace

std::vector<Shot> pottingShots(const Scene& scene, Point cueBall) {
    std::vector<Shot> shots;
    for (int number = 1; number < ballCount; ++number)
        for (const Point pocket : pockets)
            if (const auto shot = scene.ball(number).on ? potting(scene, cueBall, number, pocket) : std::nullopt)
                shots.push_back(*shot);
    std::ranges::stable_sort(shots, std::greater{}, &Shot::leeway);
    return shots;
}

std::vector<Shot> rankedShots(const Scene& scene) {
    std::vector<Shot> shots = pottingShots(scene, scene.cueBall());
    std::ranges::copy(plainHits(scene), std::back_inserter(shots));
    if (shots.empty())
        shots.push_back({{1, 0}, reach});
    return shots;
}

Point bestPlacing(const Scene& scene) {
    constexpr int pitch = 8;
    Point best = rounded(scene.cueBall());
    double mostLeeway = 0;
    for (int x = static_cast<int>(kitchen.right); x > kitchen.left; x -= pitch)
        for (int y = static_cast<int>(kitchen.top) + 2; y < kitchen.bottom; y += pitch) {
            const Point place{static_cast<double>(x), static_cast<double>(y)};
            const auto shots = scene.hasRoomAt(place) ? pottingShots(scene, place) : std::vector<Shot>{};
            if (!shots.empty() && shots.front().leeway > mostLeeway) {
                mostLeeway = shots.front().leeway;
                best = place;
            }
        }
    return best;
}

} // namespace parlor::pool64
