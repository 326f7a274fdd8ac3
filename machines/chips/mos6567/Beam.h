#pragma once

#include "machines/chips/mos6567/Mos6567.h"
#include "machines/core/Output.h"

namespace parlor {

/// Moves a VIC-II through its cycles, for the length of one run.
///
/// tick() is the whole truth about a cycle. The sweeps do the same, faster, for stretches of a line in which little
/// can happen. Each leaves exactly the state that ticks would, and returns how many cycles it ran, which may be none.
class Mos6567::Beam {
public:
    Beam(Mos6567& vic, const Memory& memory, Output& output);

    void run(i64 cycles);

private:
    using Cell = mos6567::Cell;
    using Pixels = mos6567::Pixels;
    using Slot = mos6567::Slot;

    const Slot& slotOf(int number) const { return timing_.schedule[static_cast<std::size_t>(number)]; }
    bool has1(u8 bit) const { return (registers_[mos6567::Control1] & bit) != 0; }
    bool has2(u8 bit) const { return (registers_[mos6567::Control2] & bit) != 0; }
    u8 scroll() const { return registers_[mos6567::Control2] & mos6567::control2::scroll; }

    // Beam.cpp

    void tick();
    void startLine(int now);
    void compareLine();
    bool isBadLine() const;
    void countRows(int now);
    void openBorder();
    void tendSprites(int now);
    void latchPen();
    int addressWhileChanging() const;
    void useBus(const Slot& slot, int now);
    void findRow();
    void draw(const Slot& slot, u8 accessed, bool wasBorder);
    void drawSprites(u8 sprites, const Slot& slot, u8 accessed, Pixels& pixels);
    void collide(mos6567::Register which, u8 sprites, u8 interrupt);

    // Sweeps.cpp

    int sweepLine();
    int sweepWindow(int cycles);
    int sweepMargin(int cycles);
    void skipCells(int count);
    void fillBorder(int first, int last) const;

    // Used by both

    int graphicsAddress(int control, int cell, int column) const {
        using namespace mos6567;
        const int base = registers_[Pointers] << 10;
        int address = idleAddress;
        if (!vic_.idle_ && (control & control1::bitmap) != 0)
            address = (base & 0x2000) | (cell & 0x3FF) << 3 | vic_.rowLine_;
        else if (!vic_.idle_)
            address = (base & 0x3800) | vic_.codes_[static_cast<std::size_t>(column)] << 3 | vic_.rowLine_;
        return (control & control1::extended) != 0 ? address & 0x39FF : address;
    }
    int graphicsAddress(int control) const { return graphicsAddress(control, vic_.cell_, vic_.column_); }
    int graphicsAddress() const { return graphicsAddress(registers_[mos6567::Control1]); }

    Cell cellAt(int address, int column) const {
        const auto index = static_cast<std::size_t>(column);
        return vic_.idle_ ? Cell{memory_[address]} : Cell{memory_[address], vic_.codes_[index], vic_.colors_[index]};
    }

    Cell fetchCell(int address) {
        const Cell cell = cellAt(address, vic_.column_);
        vic_.lastGraphics_ = cell.bits;
        if (!vic_.idle_) {
            vic_.cell_ = (vic_.cell_ + 1) & 0x3FF;
            ++vic_.column_;
        }
        return cell;
    }

    /// The fetch that is due `ahead` cells from now. Until the bus is the chip's, it gets the CPU's data for a colour.
    void fetchMatrix(int ahead) {
        const int column = vic_.column_ + ahead;
        const int cell = (vic_.cell_ + ahead) & 0x3FF;
        const bool valid = vic_.busCycles_ == ownsBus;
        vic_.codes_[static_cast<std::size_t>(column)] = valid ? memory_[vic_.matrixBase() | cell] : 0xFF;
        vic_.colors_[static_cast<std::size_t>(column)] = (valid ? memory_.colors[cell] : memory_.cpuData) & 15;
    }

    /// Where a cycle's pixels go, or null if nobody sees them.
    u32* pixelsAt(int number) const {
        using namespace mos6567::cycle;
        const bool seen = row_ != nullptr && number >= firstVisible && number <= lastVisible;
        return seen ? row_ + 8 * (number - firstVisible) : nullptr;
    }

    void paint(u32* pixels, u64 inks) const {
#pragma GCC unroll 8
        for (int pixel = 0; pixel < 8; ++pixel)
            pixels[pixel] = vic_.inks_[inks >> 8 * pixel & 0xFF];
    }

    Mos6567& vic_;
    mos6567::Registers& registers_;
    const mos6567::Timing& timing_;
    const Memory& memory_;
    Output& output_;
    /// This line in the frame, or null.
    u32* row_ = nullptr;
};

} // namespace parlor
