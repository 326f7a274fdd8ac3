#pragma once

#include "machines/chips/mos6567/Graphics.h"
#include "machines/chips/mos6567/Sprites.h"

namespace parlor {

struct Output;

/// The VIC-II, as an NTSC 6567 or a PAL 6569 or 8565. Its pins are BA, IRQ and LP.
///
/// It runs only when asked to catch up. A board runs it through the present cycle before each write, before changing
/// memory in its watchedBlocks(), and once its quietCycles() have passed.
///
/// Left out: AEC as a pin of its own, the refresh of real DRAM, and the analogue side of video.
/// It follows MOS Technology's 6567 data sheet, Christian Bauer's article on the VIC-II, and the VICE test programs.
class Mos6567 {
public:
    using Model = mos6567::Model;
    using Memory = mos6567::Memory;

    explicit Mos6567(Model model = Model::Mos6567R8);

    Model model() const { return model_; }
    const mos6567::Timing& timing() const { return mos6567::timingOf(model_); }
    int line() const { return line_; }
    /// The last one run, from 1.
    int cycle() const { return cycle_; }
    /// Where in its memory the video matrix lies, and the sprites' pointers.
    int matrixBase() const { return (registers_[mos6567::Pointers] & 0xF0) << 6; }
    int spritePointers() const { return matrixBase() + 0x3F8; }

    void run(i64 cycles, const Memory& memory, Output& output);
    /// The number of coming cycles in which BA is sure to be high and IRQ not to change.
    int quietCycles() const;
    /// The number of coming cycles in which BA is sure to be low.
    int busyCycles() const;
    /// Something out of the ordinary is due in the next cycle, so quietCycles() is 0.
    bool disturbed() const { return (accessed_ & clearing_) != noAccess || penDue_ || wrapping_; }
    /// Whether it must catch up even within its quietCycles() before this register is read.
    bool readDependsOnCycle(u16 address) const;
    /// A bit for each 2 KiB of its memory that it may read without pulling BA low.
    u8 watchedBlocks() const { return watched_; }

    /// The line at which a raster interrupt is asked for; -1 if it is masked.
    int awaitedLine() const;

    bool wantsBus() const { return busCycles_ != 0; }
    bool irq() const { return (registers_[mos6567::IrqFlags] & registers_[mos6567::IrqMask]) != 0; }
    void setLightPen(bool low);
    /// What it read in the first half of this cycle, which lingers on the data bus.
    u8 lastRead(const Memory& memory) const;

    // Only the low six bits of an address count.
    u8 read(u16 address);
    u8 peek(u16 address) const;
    void write(u16 address, u8 value);

    void serialize(Archive& archive);

private:
    /// Carries out run().
    class Beam;

    /// The CPU may go on writing for three cycles after BA falls, so the bus is the chip's from the fourth.
    static constexpr u8 ownsBus = 4;
    static constexpr u8 noAccess = 0xFF;

    /// The coming cycles of this line in which BA is low, the next one lowest.
    mos6567::CycleSet busRequests() const;
    void derive();

    Model model_;
    mos6567::Registers registers_{};
    int line_ = 0;
    int cycle_ = 1;
    /// This is the first cycle of line 0, in which line_ has not yet changed.
    bool wrapping_ = false;
    /// The register that the CPU wrote in this cycle (or read, for collisions), and what it held before.
    u8 accessed_ = noAccess;
    u8 previous_ = 0;
    /// The collision register that it read in the cycle before.
    u8 clearing_ = noAccess;
    bool rasterMatches_ = false;

    bool displayEnabled_ = false;
    bool badLine_ = false;
    bool idle_ = true;
    /// VC, VCBASE, RC and VMLI of the data sheet's commentators: the cell, its row's first, its line and its column.
    int cell_ = 0;
    int rowStart_ = 0;
    int rowLine_ = 0;
    int column_ = 0;
    std::array<u8, 40> codes_{};
    std::array<u8, 40> colors_{};
    u8 lastGraphics_ = 0;
    /// For how many cycles BA has been low, up to ownsBus.
    u8 busCycles_ = 0;

    bool verticalBorder_ = true;
    bool verticalBorderNext_ = true;
    bool border_ = true;

    bool penLow_ = false;
    bool penDue_ = false;
    bool penSeen_ = false;

    mos6567::Graphics graphics_;
    mos6567::Sprites sprites_;

    // These follow from the registers.
    u8 watched_ = 0;
    std::array<u32, 32> inks_{};
};

} // namespace parlor
