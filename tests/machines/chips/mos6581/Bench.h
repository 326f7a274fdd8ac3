#pragma once

#include "machines/chips/mos6581/Mos6581.h"

namespace parlor::test {

/// A SID on a clock of 1 MHz, with names for the registers of voice 3.
struct SidBench {
    static constexpr u16 frequency = 0x0E, pulseWidth = 0x10, control = 0x12, attackDecay = 0x13, sustainRelease = 0x14;
    static constexpr u16 cutoffHigh = 0x16, routing = 0x17, modeVolume = 0x18, oscillator = 0x1B, envelope = 0x1C;
    static constexpr double sampleRate = 1e6 / mos6581::cyclesPerSample;

    Mos6581 sid;
    Output output;
    i64 cycle = 0;

    explicit SidBench(Mos6581::Model model = Mos6581::Model::Mos6581) { sid.setModel(model); }

    void run(i64 cycles) { sid.runTo(cycle += cycles, output); }
    void write(int address, int value) { sid.write(static_cast<u16>(address), static_cast<u8>(value)); }
    void writeWord(int address, int value) {
        write(address, value);
        write(address + 1, value >> 8);
    }
    int readAfter(i64 cycles, u16 address) {
        run(cycles);
        return sid.read(address);
    }
};

} // namespace parlor::test
