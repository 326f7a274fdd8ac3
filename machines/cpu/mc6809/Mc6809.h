#pragma once

#include "machines/core/Archive.h"

#include <tuple>

namespace parlor::mc6809 {

/// The bits of the condition code register.
namespace flag {
inline constexpr u8 carry = 1, overflow = 2, zero = 4, negative = 8, irqMask = 16, half = 32, firqMask = 64,
                    entire = 128;
}

namespace vectorOf {
inline constexpr u16 swi3 = 0xFFF2, swi2 = 0xFFF4, firq = 0xFFF6, irq = 0xFFF8, swi = 0xFFFA, nmi = 0xFFFC,
                     reset = 0xFFFE;
}

/// The state of a Motorola MC6809E. Execute.h runs it on a bus.
///
/// Pins: address, data, IRQ, FIRQ and NMI. Left out: the status and bus-sharing pins.
/// It follows Motorola's MC6809E data sheet, cycle by cycle.
struct Mc6809 {
    enum class State : u8 { Running, Syncing, Waiting, Halted };

    u16 pc = 0, x = 0, y = 0, u = 0, s = 0;
    u8 a = 0, b = 0, dp = 0;
    u8 cc = flag::irqMask | flag::firqMask;
    State state = State::Running;

    /// The interrupt inputs, true when pulled low.
    bool irq = false, firq = false;
    bool nmiPending = false;
    /// NMI is ignored until S has been loaded.
    bool nmiArmed = false;

    void takeRegisters(const Mc6809& other) {
        std::tie(pc, x, y, u, s, a, b, dp, cc) =
            std::tie(other.pc, other.x, other.y, other.u, other.s, other.a, other.b, other.dp, other.cc);
    }

    /// A falling edge on NMI.
    void triggerNmi() { nmiPending = nmiArmed; }

    bool acceptsInterrupt() const { return acceptsInterrupt(cc); }
    bool acceptsInterrupt(u8 flags) const {
        return nmiPending || (firq && !(flags & flag::firqMask)) || (irq && !(flags & flag::irqMask));
    }

    /// Until an interrupt input changes, each step will be one idle cycle.
    bool asleep() const {
        switch (state) {
        case State::Running: return false;
        case State::Syncing: return !(irq || firq || nmiPending);
        case State::Waiting: return !acceptsInterrupt();
        default: return true;
        }
    }

    void serialize(Archive& archive);
};

} // namespace parlor::mc6809
