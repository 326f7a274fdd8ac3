#pragma once

#include "machines/cpu/mos6502/Opcodes.h"
#include "machines/cpu/mos6502/Registers.h"

/// What each operation does to the registers, apart from any bus cycle.
namespace parlor::mos6502::alu {

using enum Operation;

inline void setFlag(Registers& r, u8 mask, bool set) {
    r.p = static_cast<u8>((r.p & ~mask) | (set ? mask : 0));
}

/// Sets N and Z from the low byte of `wide`, and returns it.
inline u8 result(Registers& r, int wide) {
    const auto value = static_cast<u8>(wide);
    r.p = static_cast<u8>((r.p & ~(flag::negative | flag::zero)) | (value & flag::negative) |
                          (value == 0 ? flag::zero : 0));
    return value;
}

inline u8 compare(Registers& r, int left, u8 right) {
    setFlag(r, flag::carry, left >= right);
    return result(r, left - right);
}

inline u8 addBinary(Registers& r, u8 value) {
    const int sum = r.a + value + (r.p & flag::carry);
    setFlag(r, flag::carry, sum > 0xFF);
    setFlag(r, flag::overflow, ((r.a ^ sum) & (value ^ sum) & 0x80) != 0);
    return result(r, sum);
}

/// In decimal mode Z comes from the binary sum, and N and V from the sum before its high digit is corrected.
inline void add(Registers& r, u8 value) {
    int low = (r.a & 0x0F) + (value & 0x0F) + (r.p & flag::carry);
    const u8 binary = addBinary(r, value);
    if ((r.p & flag::decimal) == 0) {
        r.a = binary;
        return;
    }
    if (low > 9)
        low = ((low + 6) & 0x0F) + 0x10;
    const int sum = (r.a & 0xF0) + (value & 0xF0) + low;
    setFlag(r, flag::negative, (sum & 0x80) != 0);
    setFlag(r, flag::overflow, ((r.a ^ sum) & (value ^ sum) & 0x80) != 0);
    setFlag(r, flag::carry, sum >= 0xA0);
    r.a = static_cast<u8>(sum >= 0xA0 ? sum + 0x60 : sum);
}

/// The flags are those of the binary difference in either mode.
inline void subtract(Registers& r, u8 value) {
    int low = (r.a & 0x0F) - (value & 0x0F) + (r.p & flag::carry) - 1;
    const u8 binary = addBinary(r, static_cast<u8>(~value));
    if ((r.p & flag::decimal) == 0) {
        r.a = binary;
        return;
    }
    if (low < 0)
        low = ((low - 6) & 0x0F) - 0x10;
    const int difference = (r.a & 0xF0) - (value & 0xF0) + low;
    r.a = static_cast<u8>(difference < 0 ? difference - 0x60 : difference);
}

/// ARR rotates through the adder, which sets the flags and makes its decimal corrections on the way.
inline void andRotate(Registers& r, u8 value) {
    const int both = r.a & value;
    r.a = result(r, both >> 1 | (r.p & flag::carry) << 7);
    setFlag(r, flag::overflow, ((both ^ r.a) & 0x40) != 0);
    setFlag(r, flag::carry, (both & 0x80) != 0);
    if ((r.p & flag::decimal) == 0)
        return;
    if ((both & 0x0F) >= 5)
        r.a = static_cast<u8>((r.a & 0xF0) | ((r.a + 6) & 0x0F));
    setFlag(r, flag::carry, both >= 0x50);
    if (both >= 0x50)
        r.a += 0x60;
}

inline u8 shiftLeft(Registers& r, u8 value, int incoming) {
    setFlag(r, flag::carry, (value & 0x80) != 0);
    return result(r, value << 1 | incoming);
}

inline u8 shiftRight(Registers& r, int value, int incoming) {
    setFlag(r, flag::carry, (value & 1) != 0);
    return result(r, value >> 1 | incoming << 7);
}

/// ANE and LXA mix A with a constant that varies between chips; ANE's loses a bit when RDY `held` the CPU.
template <Operation operation> void load(Registers& r, u8 value, bool held) {
    switch (operation) {
    case Adc: add(r, value); break;
    case Alr: r.a = shiftRight(r, r.a & value, 0); break;
    case Anc:
        r.a = result(r, r.a & value);
        setFlag(r, flag::carry, r.a >= 0x80);
        break;
    case And: r.a = result(r, r.a & value); break;
    case Ane: r.a = result(r, (r.a | (held ? 0xEE : 0xEF)) & r.x & value); break;
    case Arr: andRotate(r, value); break;
    case Bit:
        r.p = static_cast<u8>((r.p & 0x3F) | (value & 0xC0));
        setFlag(r, flag::zero, (r.a & value) == 0);
        break;
    case Cmp: compare(r, r.a, value); break;
    case Cpx: compare(r, r.x, value); break;
    case Cpy: compare(r, r.y, value); break;
    case Eor: r.a = result(r, r.a ^ value); break;
    case Las: r.a = r.x = r.s = result(r, r.s & value); break;
    case Lax: r.a = r.x = result(r, value); break;
    case Lda: r.a = result(r, value); break;
    case Ldx: r.x = result(r, value); break;
    case Ldy: r.y = result(r, value); break;
    case Lxa: r.a = r.x = result(r, (r.a | 0xEE) & value); break;
    case Ora: r.a = result(r, r.a | value); break;
    case Sbc: subtract(r, value); break;
    case Sbx: r.x = compare(r, r.a & r.x, value); break;
    default: break;
    }
}

template <Operation operation> u8 store(Registers& r) {
    switch (operation) {
    case Sta: return r.a;
    case Stx:
    case Shx: return r.x;
    case Sty:
    case Shy: return r.y;
    case Tas: return r.s = r.a & r.x;
    default: return r.a & r.x;
    }
}

template <Operation operation> u8 modify(Registers& r, u8 value) {
    switch (operation) {
    case Asl:
    case Slo: value = shiftLeft(r, value, 0); break;
    case Rol:
    case Rla: value = shiftLeft(r, value, r.p & flag::carry); break;
    case Lsr:
    case Sre: value = shiftRight(r, value, 0); break;
    case Ror:
    case Rra: value = shiftRight(r, value, r.p & flag::carry); break;
    case Dec:
    case Dcp: value = result(r, value - 1); break;
    default: value = result(r, value + 1); break;
    }
    // The undocumented ones go on to use the result as an operand.
    switch (operation) {
    case Slo: load<Ora>(r, value, false); break;
    case Rla: load<And>(r, value, false); break;
    case Sre: load<Eor>(r, value, false); break;
    case Rra: add(r, value); break;
    case Dcp: compare(r, r.a, value); break;
    case Isc: subtract(r, value); break;
    default: break;
    }
    return value;
}

template <Operation operation> void implied(Registers& r) {
    switch (operation) {
    case Clc: setFlag(r, flag::carry, false); break;
    case Cld: setFlag(r, flag::decimal, false); break;
    case Cli: setFlag(r, flag::interrupt, false); break;
    case Clv: setFlag(r, flag::overflow, false); break;
    case Dex: r.x = result(r, r.x - 1); break;
    case Dey: r.y = result(r, r.y - 1); break;
    case Inx: r.x = result(r, r.x + 1); break;
    case Iny: r.y = result(r, r.y + 1); break;
    case Sec: setFlag(r, flag::carry, true); break;
    case Sed: setFlag(r, flag::decimal, true); break;
    case Sei: setFlag(r, flag::interrupt, true); break;
    case Tax: r.x = result(r, r.a); break;
    case Tay: r.y = result(r, r.a); break;
    case Tsx: r.x = result(r, r.s); break;
    case Txa: r.a = result(r, r.x); break;
    case Txs: r.s = r.x; break;
    case Tya: r.a = result(r, r.y); break;
    default: break;
    }
}

template <Operation operation> bool branches(const Registers& r) {
    switch (operation) {
    case Bcc: return (r.p & flag::carry) == 0;
    case Bcs: return (r.p & flag::carry) != 0;
    case Bne: return (r.p & flag::zero) == 0;
    case Beq: return (r.p & flag::zero) != 0;
    case Bpl: return (r.p & flag::negative) == 0;
    case Bmi: return (r.p & flag::negative) != 0;
    case Bvc: return (r.p & flag::overflow) == 0;
    default: return (r.p & flag::overflow) != 0;
    }
}

} // namespace parlor::mos6502::alu
