#pragma once

#include "machines/c64/Controls.h"
#include "machines/c64/CpuPort.h"
#include "machines/chips/mos6526/Mos6526.h"
#include "machines/chips/mos6567/Mos6567.h"
#include "machines/chips/mos6581/Mos6581.h"
#include "machines/cpu/mos6502/Mos6502.h"

namespace parlor::c64 {

/// The parts of a C64, and how its addresses reach them. Between runs every chip has caught up with `cycle`.
struct Board {
    /// What answers in a page of $D000 to $DFFF.
    enum class Device : u8 { Vic, Sid, Colors, Cia1, Cia2, Nothing };

    Board(Mos6567::Model video, Mos6526::Model cia);

    static Device deviceAt(u16 address);
    bool isPal() const { return vic.model() == Mos6567::Model::Mos6569; }
    Clock clock() const;
    /// The cycle after `cycle` in which the mains next pulse the CIAs' clocks.
    i64 nextMainsPulse() const;
    /// Where the VIC-II's 16 KiB begin, and what it finds there.
    u16 videoBank() const { return static_cast<u16>((~cia2.portA() & 3) << 14); }
    Mos6567::Memory videoMemory() const;
    /// The bytes that the CPU reads in the 4 KiB around `address`, or null for the I/O page.
    const u8* pageAt(u16 address) const;
    PortLines controlLines() const { return controls.resolve({cia1.portA(), cia1.portB()}); }
    /// What port A of CIA 2 reads as.
    u8 serialPort() const;
    /// What the CPU would read, without side effects.
    u8 peek(u16 address) const;

    void serialize(Archive& archive);

    /// The last one run.
    i64 cycle = 0;
    Mos6502 cpu;
    CpuPort port;
    Mos6567 vic;
    Mos6526 cia1;
    Mos6526 cia2;
    Mos6581 sid;
    Controls controls;
    /// Whether a write to $D7FF is a test program's result, and that result (or -1).
    bool takesReports = false;
    int report = -1;
    Rom basic;
    Rom kernal;
    Rom characters;
    std::array<u8, 0x400> colors{};
    std::array<u8, 0x10000> ram{};
};

} // namespace parlor::c64
