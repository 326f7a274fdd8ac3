#pragma once

#include "machines/cpu/mc6809/Mc6809.h"
#include "machines/cpu/mc6809/Opcodes.h"

#include <concepts>

namespace parlor::mc6809 {

/// Each read and write is one clock cycle. idle() passes cycles in which the CPU reads nothing that it uses.
/// A bus may also offer pairAt(): two bytes that can be read without its noticing, or null.
/// goesOn() is asked after each instruction, and must be false if an interrupt input may have changed.
template <class B>
concept Bus = requires(B bus, u16 address, u8 value) {
    { bus.read(address) } -> std::same_as<u8>;
    bus.write(address, value);
    bus.idle(1);
    { bus.goesOn() } -> std::same_as<bool>;
};

/// The sequences of bus cycles that instructions are made of, after the data sheet's cycle-by-cycle chart.
template <Bus B> struct Sequencer {
    /// The registers to work on, which may be a copy of the chip's.
    Mc6809& cpu;
    Mc6809& chip;
    B& bus;
    /// What findIndexedAddress() found.
    u16 indexedAddress = 0;

    static constexpr u8 allRegisters = 0xFF, pcAndFlags = 0x81, flagsOnly = 0x01, pcOnly = 0x80;

    /// An 8-bit register reads with $FF above it, and one that does not exist as $FFFF.
    [[gnu::always_inline]] u16 get(Reg reg) const {
        switch (reg) {
        case Reg::D: return static_cast<u16>(cpu.a << 8 | cpu.b);
        case Reg::X: return cpu.x;
        case Reg::Y: return cpu.y;
        case Reg::U: return cpu.u;
        case Reg::S: return cpu.s;
        case Reg::Pc: return cpu.pc;
        case Reg::A: return 0xFF00 | cpu.a;
        case Reg::B: return 0xFF00 | cpu.b;
        case Reg::Cc: return 0xFF00 | cpu.cc;
        case Reg::Dp: return 0xFF00 | cpu.dp;
        default: return 0xFFFF;
        }
    }

    [[gnu::always_inline]] void set(Reg reg, unsigned value) {
        const auto word = static_cast<u16>(value);
        const auto byte = static_cast<u8>(value);
        switch (reg) {
        case Reg::D:
            cpu.a = static_cast<u8>(word >> 8);
            cpu.b = byte;
            break;
        case Reg::X: cpu.x = word; break;
        case Reg::Y: cpu.y = word; break;
        case Reg::U: cpu.u = word; break;
        case Reg::S:
            cpu.s = word;
            chip.nmiArmed = true;
            break;
        case Reg::Pc: cpu.pc = word; break;
        case Reg::A: cpu.a = byte; break;
        case Reg::B: cpu.b = byte; break;
        case Reg::Cc: cpu.cc = byte; break;
        case Reg::Dp: cpu.dp = byte; break;
        default: break;
        }
    }

    static u16 offset(u16 address, int distance) { return static_cast<u16>(address + distance); }

    [[gnu::always_inline]] u8 fetch() { return bus.read(cpu.pc++); }

    [[gnu::always_inline]] u16 readWord(u16 address) {
        if constexpr (requires { bus.pairAt(address); })
            if (const u8* pair = bus.pairAt(address)) [[likely]] {
                bus.idle(2);
                return static_cast<u16>(pair[0] << 8 | pair[1]);
            }
        const u8 high = bus.read(address);
        return static_cast<u16>(high << 8 | bus.read(offset(address, 1)));
    }

    [[gnu::always_inline]] u16 fetchWord() {
        cpu.pc = offset(cpu.pc, 2);
        return readWord(offset(cpu.pc, -2));
    }

    void pushWord(u16& stack, u16 value) {
        bus.write(--stack, static_cast<u8>(value));
        bus.write(--stack, static_cast<u8>(value >> 8));
    }

    u16 pullWord(u16& stack) {
        stack = offset(stack, 2);
        return readWord(offset(stack, -2));
    }

    Reg stacked(const u16& stack, std::size_t bit) const {
        return stackedRegisters[bit] == Reg::U && &stack == &cpu.u ? Reg::S : stackedRegisters[bit];
    }

    void push(u16& stack, u8 mask) {
#pragma GCC unroll 8
        for (std::size_t count = 0; count < 8; ++count) {
            const std::size_t bit = 7 - count;
            if (!(mask >> bit & 1))
                continue;
            if (isWide(stackedRegisters[bit]))
                pushWord(stack, get(stacked(stack, bit)));
            else
                bus.write(--stack, static_cast<u8>(get(stackedRegisters[bit])));
        }
    }

    void pull(u16& stack, u8 mask) {
#pragma GCC unroll 8
        for (std::size_t bit = 0; bit < 8; ++bit)
            if (mask >> bit & 1)
                set(stacked(stack, bit), isWide(stackedRegisters[bit]) ? pullWord(stack) : bus.read(stack++));
    }

    void findIndexedAddress() {
        using namespace postbyte;
        const u8 post = fetch();
        const int pointer = post >> registerShift & 3;
        const u16 base = pointer == 0 ? cpu.x : pointer == 1 ? cpu.y : pointer == 2 ? cpu.u : cpu.s;
        const auto moved = [&](int distance) {
            const u16 value = offset(base, distance);
            return pointer == 0   ? cpu.x = value
                   : pointer == 1 ? cpu.y = value
                   : pointer == 2 ? cpu.u = value
                                  : cpu.s = value;
        };
        const auto after = [this](int idleCycles, int address) {
            bus.idle(idleCycles);
            return static_cast<u16>(address);
        };
        if (!(post & full)) {
            indexedAddress = after(2, base + (post & 0x0F) - (post & 0x10));
            return;
        }

        u16 address = 0;
        switch (post & formMask) {
        case PostIncrement: address = after(3, moved(1) - 1); break;
        case PostIncrement2: address = after(4, moved(2) - 2); break;
        case PreDecrement: address = after(3, moved(-1)); break;
        case PreDecrement2: address = after(4, moved(-2)); break;
        case OffsetB: address = after(2, base + static_cast<i8>(cpu.b)); break;
        case OffsetA: address = after(2, base + static_cast<i8>(cpu.a)); break;
        case OffsetD: address = after(5, base + get(Reg::D)); break;
        case Offset8: address = after(1, base + static_cast<i8>(fetch())); break;
        case Offset16: address = after(3, base + fetchWord()); break;
        case Pc8: address = after(1, relativeAddress<Mode::Relative>()); break;
        case Pc16: address = after(4, relativeAddress<Mode::LongRelative>()); break;
        case Absolute: address = after(1, fetchWord()); break;
        default: address = after(1, base);
        }
        indexedAddress = post & indirect ? after(1, readWord(address)) : address;
    }

    template <Mode mode> u16 relativeAddress() {
        const int distance = mode == Mode::Relative ? static_cast<i8>(fetch()) : fetchWord();
        return offset(cpu.pc, distance);
    }

    /// Where the operand of `size` bytes is.
    template <Mode mode> [[gnu::always_inline]] u16 address(int size = 1) {
        if constexpr (mode == Mode::Immediate) {
            cpu.pc = offset(cpu.pc, size);
            return offset(cpu.pc, -size);
        } else if constexpr (mode == Mode::Indexed) {
            return indexedAddress;
        } else {
            u16 result = 0;
            if constexpr (mode == Mode::Direct)
                result = static_cast<u16>(cpu.dp << 8 | fetch());
            else if constexpr (mode == Mode::Extended)
                result = fetchWord();
            else
                result = relativeAddress<mode>();
            bus.idle(1);
            return result;
        }
    }

    void stackForInterrupt(bool entire) {
        cpu.cc = static_cast<u8>(entire ? cpu.cc | flag::entire : cpu.cc & ~flag::entire);
        bus.idle(2);
        push(cpu.s, entire ? allRegisters : pcAndFlags);
    }

    void takeVector(u16 vector, u8 masks) {
        cpu.cc |= masks;
        bus.idle(1);
        cpu.pc = readWord(vector);
        bus.idle(1);
    }
};

} // namespace parlor::mc6809
