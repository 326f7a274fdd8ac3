#include "games/pool64/MouseHand.h"

#include <algorithm>

namespace parlor::pool64 {
namespace {

/// A 1351 counts modulo 64.
constexpr double longestMove = 31;
/// Enough to cross the screen twice, so a stick that pulls the other way cannot keep the mouse busy.
constexpr int mostMoves = 24;

/// The free pixel of the kitchen, within a box, that is nearest to a place.
std::optional<Point> nearestRoom(const Scene& scene, Point place, const Box& box) {
    if (const Point nearest = rounded(kitchen.nearestTo(box.nearestTo(place))); scene.hasRoomAt(nearest))
        return nearest;
    std::optional<Point> best;
    for (int x = static_cast<int>(box.left); x <= box.right; ++x)
        for (int y = static_cast<int>(box.top); y <= box.bottom; ++y)
            if (const Point pixel{static_cast<double>(x), static_cast<double>(y)};
                (!best || length(pixel - place) < length(*best - place)) && scene.hasRoomAt(pixel))
                best = pixel;
    return best;
}

/// The next movement towards the pointer; none when the crosshair is as near as the game allows.
Point stepTowards(const Scene& scene, Point pointer) {
    const Point from = scene.crosshair();
    if (scene.phase() == Phase::Place) {
        const Point target = nearestRoom(scene, kitchen.nearestTo(pointer), kitchen).value_or(from);
        const Box near{from.x - longestMove, from.y - longestMove, from.x + longestMove, from.y + longestMove};
        return nearestRoom(scene, target, near).value_or(from) - from;
    }
    Point target = rounded(pointer);
    if (scene.phase() == Phase::Title)
        target = screen.nearestTo(target);
    else if (!withinReach(scene.cueBall(), target))
        target = crosshairFor(scene.cueBall(), pointer - scene.cueBall(), reach);
    const Point way = target - from;
    return rounded(way * (longestMove / std::max({longestMove, std::abs(way.x), std::abs(way.y)})));
}

} // namespace

void MouseHand::point(Point place) {
    constexpr Box anywhere{-1e6, -1e6, 1e6, 1e6};
    if (std::isnan(place.x) || std::isnan(place.y))
        return;
    pointer_ = anywhere.nearestTo(place);
    following_ = true;
    movesLeft_ = mostMoves;
}

void MouseHand::setButton(bool down) {
    if (down && !buttonHeld_) {
        click_ = true;
        clickPlace_ = pointer_;
        movesLeft_ = mostMoves;
    }
    buttonHeld_ = down;
}

std::optional<MouseAction> MouseHand::steer(const Scene& scene, bool mayAct) {
    constexpr int shortestPress = 2;
    const bool over = scene.phase() == Phase::Over;
    heard_ = mayAct && scene.phase() != Phase::Roll && !over;
    if (buttonSent_ && ++framesPressed_ < shortestPress)
        return {};
    if (buttonSent_ && (!buttonHeld_ || click_)) {
        buttonSent_ = false;
        return MouseAction{};
    }
    if (!heard_ && !over)
        click_ = false;
    if (!click_ && !buttonSent_)
        buttonHeld_ = false; // a press that came at the wrong time is forgotten
    if (scene.at(Scene::MouseMoves) == movesSeen_ && framesToWait_-- > 0)
        return {};
    framesToWait_ = 0;

    if (heard_ && (following_ || click_) && movesLeft_ > 0) {
        if (scene.at(Scene::MouseAwake) == 0)
            return move(scene, {1, 0}); // the game spends the first movement on waking
        if (const auto place = click_ ? clickPlace_ : pointer_)
            if (const Point step = stepTowards(scene, *place); length(step) > 0)
                return move(scene, step);
    }
    if (!click_) {
        following_ = following_ && !heard_;
        return {};
    }
    following_ = following_ && clickPlace_ && length(*clickPlace_ - *pointer_) > 0;
    click_ = false;
    buttonSent_ = true;
    framesPressed_ = 0;
    return MouseAction{.button = true};
}

std::optional<MouseAction> MouseHand::move(const Scene& scene, Point step) {
    constexpr int patience = 4;
    --movesLeft_;
    movesSeen_ = scene.at(Scene::MouseMoves);
    framesToWait_ = patience;
    return MouseAction{static_cast<int>(step.x), static_cast<int>(step.y), buttonSent_};
}

} // namespace parlor::pool64
