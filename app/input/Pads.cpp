#include "app/input/Pads.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace parlor {
namespace {

constexpr int padPollMs = 8;
constexpr int padSearchMs = 250;

u8 readLines(SDL_GameController* pad) {
    constexpr int threshold = SDL_JOYSTICK_AXIS_MAX * 2 / 5;
    const auto pressed = [pad](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const int x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
    const int y = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
    const bool fire = pressed(SDL_CONTROLLER_BUTTON_A) || pressed(SDL_CONTROLLER_BUTTON_B) ||
                      pressed(SDL_CONTROLLER_BUTTON_X) || pressed(SDL_CONTROLLER_BUTTON_Y);
    return static_cast<u8>((pressed(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -threshold ? stick::up : 0) |
                           (pressed(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > threshold ? stick::down : 0) |
                           (pressed(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -threshold ? stick::left : 0) |
                           (pressed(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > threshold ? stick::right : 0) |
                           (fire ? stick::fire : 0));
}

} // namespace

Pads::Pads(QObject* parent) : QObject(parent) {
    connect(&timer_, &QTimer::timeout, this, &Pads::poll);
}

Pads::~Pads() {
    if (started_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::setActive(bool active) {
    if (!active)
        timer_.stop();
    else if (!timer_.isActive())
        timer_.start(padSearchMs);
}

u8 Pads::lines(int pad) const {
    return pad >= 1 && pad <= mostPads ? pads_[static_cast<std::size_t>(pad - 1)].lines : 0;
}

void Pads::adoptNewPads() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        auto* const vacant = std::ranges::find(pads_, nullptr, &Pad::controller);
        if (vacant == pads_.end() || SDL_IsGameController(index) == SDL_FALSE ||
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)) != nullptr)
            continue;
        vacant->controller = SDL_GameControllerOpen(index);
        if (vacant->controller != nullptr)
            emit plugged(static_cast<int>(vacant - pads_.begin()) + 1, SDL_GameControllerName(vacant->controller));
    }
}

void Pads::poll() {
    if (!started_) {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // SDL has no window to be in front
        started_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
        if (!started_) {
            timer_.stop();
            return;
        }
    }
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    for (Pad& pad : pads_) {
        if (pad.controller != nullptr && SDL_GameControllerGetAttached(pad.controller) == SDL_FALSE) {
            SDL_GameControllerClose(std::exchange(pad.controller, nullptr));
            emit unplugged(static_cast<int>(&pad - pads_.data()) + 1);
        }
        const u8 lines = pad.controller != nullptr ? readLines(pad.controller) : 0;
        if (std::exchange(pad.lines, lines) != lines)
            emit changed();
    }
    adoptNewPads();
    const int interval = std::ranges::any_of(pads_, &Pad::controller) ? padPollMs : padSearchMs;
    if (timer_.isActive() && timer_.interval() != interval)
        timer_.start(interval);
}

} // namespace parlor
