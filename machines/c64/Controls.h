#pragma once

#include "machines/commodore/KeyMatrix.h"
#include "machines/core/Archive.h"
#include "machines/core/Input.h"

#include <array>

namespace parlor::c64 {

/// The levels of CIA 1's two ports.
struct PortLines {
    u8 a = 0xFF;
    u8 b = 0xFF;
};

/// What hangs on CIA 1 and the SID's paddle inputs: the key matrix, two joysticks, and a 1351 mouse in port 1.
class Controls {
public:
    void setKey(int code, bool down) { matrix_.set(code, down); }
    void setJoystick(int port, u8 lines);
    /// Until it has moved, the mouse reads like an empty port.
    void moveMouse(const MouseAction& motion);

    /// What the lines come to when the CIA drives `driven`.
    PortLines resolve(PortLines driven) const;

    /// POTX and POTY, which the SID measures every 512 cycles from the port that port A selects.
    std::array<u8, 2> paddles(i64 cycle, u8 portA) const;
    /// Keeps the last measurement. To be called before the mouse or the selection changes.
    void holdPaddles(i64 cycle, u8 portA);

    void serialize(Archive& archive);

private:
    /// Port A has its select lines, and port B its read lines.
    commodore::KeyMatrix matrix_;
    std::array<u8, 2> sticks_{};
    bool button_ = false;
    /// As the paddle registers show it, which at first is the same as no mouse.
    std::array<u8, 2> position_{0xFF, 0xFF};
    std::array<u8, 2> held_{0xFF, 0xFF};
    i64 heldPeriod_ = 0;
};

} // namespace parlor::c64
