#include "machines/core/Machine.h"

namespace parlor {

void Machine::apply(const Action& action) {
    if (const auto* key = std::get_if<KeyAction>(&action)) {
        setKey(key->code, key->down);
    } else if (const auto* joystick = std::get_if<JoystickAction>(&action)) {
        setJoystick(joystick->port, joystick->lines & stick::all);
    } else if (const auto* mouse = std::get_if<MouseAction>(&action)) {
        moveMouse(*mouse);
    } else if (const auto* setting = std::get_if<SettingAction>(&action)) {
        changeSetting(setting->key, setting->value);
    } else if (const auto* write = std::get_if<PokeAction>(&action)) {
        const std::size_t size = memorySize(write->address.physical);
        for (std::size_t i = 0; i < write->bytes.size() && write->address.value + i < size; ++i)
            poke(write->address + i, write->bytes[i]);
    }
}

} // namespace parlor
