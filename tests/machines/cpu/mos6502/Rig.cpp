#include "tests/machines/cpu/mos6502/Rig.h"

#include "machines/cpu/mos6502/Execute.h"

namespace parlor::test {

void Rig::step() {
    cpu.step(*this);
}

[[gnu::noinline]] u8 Rig::read(u16 address) {
    while (pins && pins(static_cast<int>(cycles.size()))) {
        cycles.push_back({address, ram[address], false});
        cpu.hold();
    }
    cycles.push_back({address, ram[address], false});
    return ram[address];
}

[[gnu::noinline]] void Rig::write(u16 address, u8 value) {
    if (pins)
        pins(static_cast<int>(cycles.size()));
    cycles.push_back({address, value, true});
    ram[address] = value;
}

} // namespace parlor::test
