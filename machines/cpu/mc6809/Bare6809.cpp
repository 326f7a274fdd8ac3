#include "machines/cpu/mc6809/Bare6809.h"

#include "machines/cpu/mc6809/Execute.h"

namespace parlor::mc6809 {

u8 Bare6809::read(u16 address) {
    ++cycles;
    return ram[address];
}

void Bare6809::write(u16 address, u8 value) {
    ++cycles;
    written.push_back(address);
    ram[address] = value;
}

void Bare6809::step() {
    written.clear();
    mc6809::run(cpu, *this);
}

bool Bare6809::call(u16 address, i64 mostCycles) {
    constexpr u16 returnAddress = 0xFFFF;
    const i64 end = cycles + mostCycles;
    ram[--cpu.s] = returnAddress & 0xFF;
    ram[--cpu.s] = returnAddress >> 8;
    for (cpu.pc = address; cpu.pc != returnAddress && cycles < end;)
        step();
    return cpu.pc == returnAddress;
}

} // namespace parlor::mc6809
