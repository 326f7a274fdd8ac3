#include "games/pool64/PoolPilot.h"

#include <utility>

namespace parlor::pool64 {
namespace {

/// Null if player two is a person.
const Strength* opponentIn(const Settings& settings) {
    for (const Strength& strength : strengths)
        if (settings.text("opponent") == strength.name)
            return &strength;
    return nullptr;
}

} // namespace

PoolPilot::PoolPilot(const Setup& setup) : strength_(opponentIn(setup.settings)) {}

std::vector<Action> PoolPilot::steer(const Machine& machine) {
    const Scene scene = Scene::of(machine);
    playing_ =
        strength_ != nullptr && scene.player() == 2 && (scene.phase() == Phase::Place || scene.phase() == Phase::Aim);
    if (std::exchange(phase_, scene.phase()) != scene.phase() || !playing_) {
        planner_.reset();
        hand_.reset();
    }

    std::vector<Action> actions;
    if (const auto motion = mouse_.steer(scene, !playing_))
        actions.emplace_back(*motion);
    if (const u8 lines = playing_ ? play(machine, scene) : 0; lines != std::exchange(lines_, lines))
        actions.emplace_back(JoystickAction{scene.portOf(2), lines});
    return actions;
}

u8 PoolPilot::play(const Machine& machine, const Scene& scene) {
    if (hand_)
        return hand_->next(scene);
    if (scene.phase() == Phase::Place)
        hand_.emplace(bestPlacing(scene));
    else if (!planner_)
        planner_.emplace(Simulation(machine), *strength_);
    else if (const auto crosshair = planner_->think())
        hand_.emplace(*crosshair);
    return 0;
}

} // namespace parlor::pool64
