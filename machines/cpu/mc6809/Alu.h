#pragma once

#include "machines/cpu/mc6809/Mc6809.h"
#include "machines/cpu/mc6809/Opcodes.h"

/// Arithmetic and its flags, on values of 8 or 16 bits.
namespace parlor::mc6809::alu {

constexpr void setFlags(u8& cc, unsigned which, unsigned values) {
    cc = static_cast<u8>((cc & ~which) | values);
}

template <int bits> constexpr unsigned signAndZero(unsigned value) {
    return (value >> (bits - 4) & flag::negative) | ((value & ((1U << bits) - 1)) == 0 ? flag::zero : 0U);
}

/// The flags of a load, a store or a logical operation.
template <int bits> constexpr unsigned tested(u8& cc, unsigned value) {
    setFlags(cc, flag::negative | flag::zero | flag::overflow, signAndZero<bits>(value));
    return value;
}

/// The flags of a sum or difference, whose carry is still in `result`.
template <int bits> constexpr unsigned summed(u8& cc, unsigned left, unsigned right, unsigned result) {
    const unsigned carriesIn = left ^ right ^ result;
    const unsigned overflow = (carriesIn ^ carriesIn >> 1) >> (bits - 2) & flag::overflow;
    setFlags(cc, flag::negative | flag::zero | flag::overflow | flag::carry,
             signAndZero<bits>(result) | overflow | (result >> bits & flag::carry));
    return result;
}

template <Operation operation, int bits> constexpr unsigned binary(u8& cc, unsigned left, unsigned right) {
    using enum Operation;
    const unsigned carry = operation == AddCarry || operation == SubtractCarry ? cc & flag::carry : 0;
    if constexpr (operation == Add || operation == AddCarry) {
        const unsigned sum = left + right + carry;
        if constexpr (bits == 8)
            setFlags(cc, flag::half, (left ^ right ^ sum) << 1 & flag::half);
        return summed<bits>(cc, left, right, sum);
    } else if constexpr (operation == Subtract || operation == SubtractCarry || operation == Compare) {
        return summed<bits>(cc, left, right, left - right - carry);
    } else if constexpr (operation == And || operation == Bit) {
        return tested<bits>(cc, left & right);
    } else if constexpr (operation == Or) {
        return tested<bits>(cc, left | right);
    } else {
        return tested<bits>(cc, operation == Eor ? left ^ right : right);
    }
}

template <Operation operation> constexpr unsigned unary(u8& cc, unsigned value) {
    using enum Operation;
    const unsigned carry = cc & flag::carry;
    if constexpr (operation == Negate) {
        return summed<8>(cc, 0, value, 0 - value);
    } else if constexpr (operation == Complement || operation == Clear) {
        setFlags(cc, flag::carry, operation == Complement ? flag::carry : 0);
        return tested<8>(cc, operation == Complement ? ~value : 0);
    } else if constexpr (operation == ShiftLeft || operation == RotateLeft) {
        return summed<8>(cc, value, value, value << 1 | (operation == RotateLeft ? carry : 0));
    } else if constexpr (operation == Increment || operation == Decrement) {
        const unsigned result = tested<8>(cc, operation == Increment ? value + 1 : value - 1);
        setFlags(cc, 0, value == (operation == Increment ? 0x7F : 0x80) ? flag::overflow : 0);
        return result;
    } else if constexpr (operation == Test) {
        return tested<8>(cc, value);
    } else {
        const unsigned top = operation == RotateRight ? carry << 7 : operation == ShiftSigned ? value & 0x80 : 0;
        const unsigned result = value >> 1 | top;
        setFlags(cc, flag::negative | flag::zero | flag::carry, signAndZero<8>(result) | (value & flag::carry));
        return result;
    }
}

constexpr unsigned decimalAdjust(u8& cc, unsigned value) {
    const unsigned low = (value & 0x0F) > 9 || (cc & flag::half) ? 0x06 : 0;
    const unsigned high = value > 0x99 || (cc & flag::carry) ? 0x60 : 0;
    setFlags(cc, 0, high != 0 ? flag::carry : 0);
    return tested<8>(cc, value + low + high);
}

/// Whether the branch with these low four bits is taken. An odd condition is the opposite of the one before it.
template <int condition> constexpr bool holds(u8 cc) {
    const bool carry = cc & flag::carry, overflow = cc & flag::overflow, zero = cc & flag::zero;
    const bool negative = cc & flag::negative, less = negative != overflow;
    const std::array fails{false, carry || zero, carry, zero, overflow, negative, less, less || zero};
    return fails[condition / 2] == (condition % 2 == 1);
}

} // namespace parlor::mc6809::alu
