#include "machines/c64/Controls.h"

#include "machines/core/Keys.h"

namespace parlor::c64 {

namespace {
constexpr i64 paddlePeriod = 512;
constexpr u8 selectsPort1 = 0x40;
} // namespace

void Controls::setJoystick(int port, u8 lines) {
    if (port == 1 || port == 2)
        sticks_[static_cast<std::size_t>(port - 1)] = lines & stick::all;
}

void Controls::moveMouse(const MouseAction& motion) {
    // Bits 6 to 1 count, and Y counts upward.
    const auto move = [](u8& position, i64 counts) {
        if (counts != 0)
            position = static_cast<u8>((position + 2 * counts) & 0x7E);
    };
    move(position_[0], motion.dx);
    move(position_[1], -i64{motion.dy});
    button_ = motion.button;
}

PortLines Controls::resolve(PortLines driven) const {
    const auto [lowA, lowB] = matrix_.spread({.selects = (~driven.a & 0xFF) | sticks_[1],
                                              .reads = (~driven.b & 0xFF) | sticks_[0] | (button_ ? stick::fire : 0)});
    return {static_cast<u8>(~lowA), static_cast<u8>(~lowB)};
}

std::array<u8, 2> Controls::paddles(i64 cycle, u8 portA) const {
    if (cycle / paddlePeriod == heldPeriod_)
        return held_;
    return (portA & selectsPort1) != 0 ? position_ : std::array<u8, 2>{0xFF, 0xFF};
}

void Controls::holdPaddles(i64 cycle, u8 portA) {
    held_ = paddles(cycle, portA);
    heldPeriod_ = cycle / paddlePeriod;
}

void Controls::serialize(Archive& archive) {
    archive("matrix", matrix_.joined);
    archive("sticks", sticks_, 0, stick::all);
    archive("button", button_);
    archive("position", position_);
    archive("held", held_);
    archive("heldPeriod", heldPeriod_);
}

} // namespace parlor::c64
