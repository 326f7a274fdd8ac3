#pragma once

#include "machines/core/Time.h"

#include <string>
#include <variant>

namespace parlor {

/// A place in memory: as the CPU sees it, or in the RAM behind all paging and banking.
struct Address {
    u32 value = 0;
    bool physical = false;

    Address operator+(std::size_t offset) const { return {value + static_cast<u32>(offset), physical}; }
    bool operator==(const Address&) const = default;
};

struct KeyAction {
    int code = 0;
    bool down = false;
};

struct JoystickAction {
    /// From 1.
    int port = 1;
    /// The closed switches, from parlor::stick.
    u8 lines = 0;
};

/// Moves a mouse by its own counts, x to the right and y downward, and sets its button.
struct MouseAction {
    int dx = 0;
    int dy = 0;
    bool button = false;
};

/// Changes a setting that takes effect at once.
struct SettingAction {
    std::string key;
    std::string value;
};

struct PokeAction {
    Address address;
    Bytes bytes;
};

/// Everything that the outside world can do to a machine.
using Action = std::variant<KeyAction, JoystickAction, MouseAction, SettingAction, PokeAction>;

/// A machine is a pure function of its state and a list of these.
struct Input {
    Time time = 0;
    Action action;
};

} // namespace parlor
