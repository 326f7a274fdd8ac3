#include "machines/cpu/mos6502/Bare6502.h"

#include "machines/cpu/mos6502/Execute.h"

namespace parlor {

void Bare6502::step() {
    cpu.step(*this);
}

bool Bare6502::call(u16 address, i64 cycleLimit) {
    // A return to $FFFF, the high byte of a vector, cannot be mistaken for any code.
    constexpr u16 stack = 0x100, returned = 0xFFFF;
    ram[stack | cpu.s--] = (returned - 1) >> 8;
    ram[stack | cpu.s--] = (returned - 1) & 0xFF;
    cpu.jump(address);
    for (const i64 end = cycles + cycleLimit; cpu.pc != returned && cycles < end;)
        cpu.step(*this);
    return cpu.pc == returned;
}

} // namespace parlor
