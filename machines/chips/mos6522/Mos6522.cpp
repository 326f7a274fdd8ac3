#include "machines/chips/mos6522/Mos6522.h"

#include "machines/core/Archive.h"

#include <algorithm>

namespace parlor {

namespace {

enum ViaRegister : u8 {
    PortB,
    PortA,
    DirectionB,
    DirectionA,
    Timer1Low,
    Timer1High,
    Latch1Low,
    Latch1High,
    Timer2Low,
    Timer2High,
    Shifter,
    Auxiliary,
    Peripheral,
    Flags,
    Enable,
    QuietPortA
};

// Interrupt flags.
constexpr std::array<u8, 2> control2Flag{0x01, 0x08}, control1Flag{0x02, 0x10};
constexpr u8 shiftFlag = 0x04, timer2Flag = 0x20, timer1Flag = 0x40, anyFlag = 0x80;

// The auxiliary control register.
constexpr u8 pulseCounting = 0x20, freeRunning = 0x40, timerOnPb7 = 0x80;
constexpr int shiftOff = 0, shiftOut = 4, shiftOutForEver = 4;
constexpr int byTimer = 1, byClock = 2, byPin = 3;
constexpr u8 edgesPerByte = 16;

// A port's half of the peripheral control register.
constexpr int risingEdge = 1, control2Mode = 14, handshakeOutput = 8, pulseOutput = 10, lowOutput = 12;

} // namespace

bool Mos6522::shiftsByTimer() const {
    return shiftMode() == shiftOutForEver || shiftMode() % 4 == byTimer;
}

i64 Mos6522::quietCycles() const {
    const auto pulses = [&](Port port) {
        return !sides_[port].handshake && (controlOf(port) & control2Mode) == pulseOutput;
    };
    if (reloads1_ || reloads2_ || edgeDelay_ != 0 || (edgesLeft_ != 0 && shiftMode() % 4 == byClock) ||
        countsPulses_ != ((auxiliary_ & pulseCounting) != 0) || pulses(A) || pulses(B))
        return 0;
    return std::min<i64>(timer1_, countsPulses_ ? 0xFFFF : shiftsByTimer() ? timer2_ & 0xFF : timer2_);
}

void Mos6522::runTo(i64 cycle) {
    while (cycle_ < cycle) {
        const auto quiet = static_cast<u16>(std::min(quietCycles(), cycle - cycle_));
        timer1_ -= quiet;
        if (!countsPulses_)
            timer2_ -= quiet;
        cycle_ += quiet;
        if (cycle_ < cycle)
            tick();
    }
}

void Mos6522::tick() {
    ++cycle_;
    // Timer 1 reloads in both modes; a one-shot only keeps quiet afterwards.
    if (reloads1_) {
        timer1_ = latch1_;
        reloads1_ = false;
    } else if (timer1_-- == 0) {
        reloads1_ = true;
        if (armed1_) {
            flags_ |= timer1Flag;
            pb7_ = !pb7_;
            armed1_ = (auxiliary_ & freeRunning) != 0;
        }
    }

    if ((edgeDelay_ & 1) != 0)
        shiftEdge();
    edgeDelay_ >>= 1;
    if (shiftMode() % 4 == byClock && edgesLeft_ != 0)
        edgeDelay_ |= 1;

    if (reloads2_) {
        timer2_ = static_cast<u16>((timer2_ & 0xFF00) | latch2_);
        reloads2_ = false;
    } else if (!countsPulses_) {
        tickTimer2();
    }
    countsPulses_ = (auxiliary_ & pulseCounting) != 0;

    for (const Port port : {A, B})
        sides_[port].handshake |= (controlOf(port) & control2Mode) == pulseOutput;
}

void Mos6522::tickTimer2() {
    if (timer2_ == 0 && armed2_) {
        flags_ |= timer2Flag;
        armed2_ = false;
    }
    // As the shift clock, the low half runs by itself, and still borrows from the high half.
    if ((timer2_-- & 0xFF) == 0 && shiftsByTimer()) {
        reloads2_ = true;
        edgeDelay_ |= 2;
    }
}

/// Bits go out on the clock's falling edge, and come in on the rising one.
void Mos6522::shiftEdge() {
    if (edgesLeft_ == 0 || shiftMode() == shiftOff)
        return;
    const bool falling = edgesLeft_-- % 2 == 0;
    if (shiftMode() >= shiftOut && falling) {
        shiftedOut_ = (shifter_ & 0x80) != 0;
        shifter_ = static_cast<u8>(shifter_ << 1 | shifter_ >> 7);
    } else if (shiftMode() < shiftOut && !falling) {
        shifter_ = static_cast<u8>(shifter_ << 1 | (control2(B) ? 1 : 0));
    }
    if (edgesLeft_ == 0 && shiftMode() == shiftOutForEver)
        edgesLeft_ = edgesPerByte;
    else if (edgesLeft_ == 0)
        flags_ |= shiftFlag;
}

void Mos6522::startShift() {
    clearFlags(shiftFlag);
    if (edgesLeft_ == 0 && shiftMode() != shiftOff)
        edgesLeft_ = edgesPerByte;
}

u8 Mos6522::driven(Port port) const {
    const auto levels = static_cast<u8>(sides_[port].output | ~sides_[port].direction);
    if (port == B && (auxiliary_ & timerOnPb7) != 0)
        return static_cast<u8>((levels & 0x7F) | (pb7_ ? 0x80 : 0));
    return levels;
}

void Mos6522::setPins(Port port, u8 levels) {
    constexpr u8 pb6 = 0x40;
    if (port == B && countsPulses_ && (sides_[B].pins & ~levels & pb6) != 0)
        tickTimer2();
    sides_[port].pins = levels;
}

void Mos6522::setControl1(Port port, bool level) {
    Side& side = sides_[port];
    if (level == side.control1)
        return;
    side.control1 = level;
    if (port == B && shiftMode() % 4 == byPin && level == (edgesLeft_ % 2 != 0))
        shiftEdge();
    if (level != ((controlOf(port) & risingEdge) != 0))
        return;
    flags_ |= control1Flag[port];
    side.latched = side.pins;
    side.handshake = true;
}

bool Mos6522::control2(Port port) const {
    if (port == B && shiftMode() >= shiftOut)
        return shiftedOut_;
    const int mode = controlOf(port) & control2Mode;
    return mode == handshakeOutput || mode == pulseOutput ? sides_[port].handshake : mode != lowOutput;
}

void Mos6522::touchPort(Port port, bool handshakes) {
    const int mode = controlOf(port) & control2Mode;
    const bool independent = mode == 2 || mode == 6;
    clearFlags(control1Flag[port] | (independent ? 0 : control2Flag[port]));
    if (handshakes && (mode == handshakeOutput || mode == pulseOutput))
        sides_[port].handshake = false;
}

u8 Mos6522::peek(u16 address) const {
    const auto input = [&](Port port) {
        const bool latching = (auxiliary_ >> port & 1) != 0 && (flags_ & control1Flag[port]) != 0;
        return latching ? sides_[port].latched : sides_[port].pins;
    };
    switch (address & 15) {
    case PortB: {
        // Port B reads its outputs from the register, whatever the pins do.
        const int outputs = sides_[B].direction | (auxiliary_ & timerOnPb7);
        return static_cast<u8>((driven(B) & outputs) | (input(B) & ~outputs));
    }
    case DirectionB: return sides_[B].direction;
    case DirectionA: return sides_[A].direction;
    case Timer1Low: return static_cast<u8>(timer1_);
    case Timer1High: return static_cast<u8>(timer1_ >> 8);
    case Latch1Low: return static_cast<u8>(latch1_);
    case Latch1High: return static_cast<u8>(latch1_ >> 8);
    case Timer2Low: return static_cast<u8>(timer2_);
    case Timer2High: return static_cast<u8>(timer2_ >> 8);
    case Shifter: return shifter_;
    case Auxiliary: return auxiliary_;
    case Peripheral: return peripheral_;
    case Flags: return irq() ? flags_ | anyFlag : flags_;
    case Enable: return enabled_ | anyFlag;
    default: return input(A);
    }
}

u8 Mos6522::read(u16 address) {
    const u8 value = peek(address);
    switch (address & 15) {
    case PortB: touchPort(B, false); break;
    case PortA: touchPort(A, true); break;
    case Timer1Low: clearFlags(timer1Flag); break;
    case Timer2Low: clearFlags(timer2Flag); break;
    case Shifter: startShift(); break;
    default: break;
    }
    return value;
}

void Mos6522::write(u16 address, u8 value) {
    switch (address & 15) {
    case PortB:
        touchPort(B, true);
        sides_[B].output = value;
        break;
    case PortA: touchPort(A, true); [[fallthrough]];
    case QuietPortA: sides_[A].output = value; break;
    case DirectionB: sides_[B].direction = value; break;
    case DirectionA: sides_[A].direction = value; break;
    case Timer1Low:
    case Latch1Low: latch1_ = static_cast<u16>((latch1_ & 0xFF00) | value); break;
    case Timer1High:
        reloads1_ = armed1_ = true;
        pb7_ = false;
        [[fallthrough]];
    case Latch1High:
        latch1_ = static_cast<u16>((latch1_ & 0xFF) | value << 8);
        clearFlags(timer1Flag);
        break;
    case Timer2Low: latch2_ = value; break;
    case Timer2High:
        timer2_ = static_cast<u16>(value << 8 | latch2_);
        reloads2_ = armed2_ = true;
        clearFlags(timer2Flag);
        break;
    case Shifter:
        shifter_ = value;
        startShift();
        break;
    case Auxiliary:
        pb7_ |= (~auxiliary_ & value & timerOnPb7) != 0;
        auxiliary_ = value;
        if (shiftMode() == shiftOff) {
            edgesLeft_ = 0;
            clearFlags(shiftFlag);
        }
        break;
    case Peripheral: peripheral_ = value; break;
    case Flags: clearFlags(value); break;
    default: enabled_ = static_cast<u8>(((value & anyFlag) != 0 ? enabled_ | value : enabled_ & ~value) & ~anyFlag);
    }
}

void Mos6522::Side::serialize(Archive& archive) {
    archive("output", output);
    archive("direction", direction);
    archive("pins", pins);
    archive("latched", latched);
    archive("control1", control1);
    archive("handshake", handshake);
}

void Mos6522::serialize(Archive& archive) {
    archive("ports", sides_);
    archive("auxiliary", auxiliary_);
    archive("peripheral", peripheral_);
    archive("flags", flags_, 0, 0x7F);
    archive("enabled", enabled_, 0, 0x7F);
    archive("timer1", timer1_);
    archive("latch1", latch1_);
    archive("reloads1", reloads1_);
    archive("armed1", armed1_);
    archive("pb7", pb7_);
    archive("timer2", timer2_);
    archive("latch2", latch2_);
    archive("reloads2", reloads2_);
    archive("armed2", armed2_);
    archive("countsPulses", countsPulses_);
    archive("shifter", shifter_);
    archive("edgesLeft", edgesLeft_, 0, edgesPerByte);
    archive("edgeDelay", edgeDelay_, 0, 3);
    archive("shiftedOut", shiftedOut_);
}

} // namespace parlor
