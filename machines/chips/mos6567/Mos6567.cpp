#include "machines/chips/mos6567/Mos6567.h"

#include "machines/chips/mos6567/Beam.h"
#include "machines/core/Archive.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace parlor {

using namespace mos6567;

Mos6567::Mos6567(Model model) : model_(model) {
    // The beam starts just past the picture, so that each ends after a whole number of frames.
    line_ = (timing().firstVisibleLine + timing().visibleLines) % timing().lines;
    derive();
}

void Mos6567::derive() {
    std::copy(palette.begin(), palette.end(), inks_.begin());
    for (std::size_t index = BorderColor; index < registers_.size(); ++index)
        inks_[inkOf(static_cast<int>(index))] = palette[registers_[index] & 15];
    const int characters = registers_[Pointers] >> 1 & 7;
    const bool bitmap = (registers_[Control1] & control1::bitmap) != 0;
    watched_ = static_cast<u8>((bitmap ? 0x0F << (characters & 4) : 1 << characters) | 1 << (idleAddress >> 11));
}

void Mos6567::run(i64 cycles, const Memory& memory, Output& output) {
    if (cycles > 0)
        Beam(*this, memory, output).run(cycles);
}

CycleSet Mos6567::busRequests() const {
    const CycleSet matrix = badLine_ ? cyclesBetween(cycle::firstBusRequest, cycle::lastMatrix) : 0;
    return cycle_ == cycle::most ? 0 : (matrix | timing().requests[sprites_.fetching()]) >> (cycle_ - 1);
}

int Mos6567::quietCycles() const {
    const bool collisionsInterrupt = (registers_[IrqMask] & (irq::spriteGraphics | irq::spriteSprite)) != 0;
    if (disturbed() || (collisionsInterrupt && sprites_.busy()))
        return 0;
    const Timing& times = timing();
    int last = times.cycles;
    if (cycle_ <= times.startSprites && (sprites_.onLine() & registers_[SpriteEnable]) != 0)
        last = std::max(cycle_, times.startSprites - 1);
    return std::min(last - cycle_, std::countr_zero(busRequests()));
}

int Mos6567::busyCycles() const {
    // A write may be about to end a bad line.
    return disturbed() ? 0 : std::countr_one(busRequests());
}

void Mos6567::setLightPen(bool low) {
    penDue_ = penDue_ || (low && !penLow_);
    penLow_ = low;
}

u8 Mos6567::lastRead(const Memory& memory) const {
    const Slot& slot = timing().schedule[static_cast<std::size_t>(cycle_)];
    if (slot.pointer != 0)
        return memory[spritePointers() + std::countr_zero(slot.pointer)];
    if (cycle_ >= cycle::firstGraphics && cycle_ <= cycle::lastGraphics)
        return lastGraphics_;
    // Five times a line it refreshes the RAM, counting down from the start of the frame.
    if (cycle_ >= cycle::firstRefresh && cycle_ < cycle::firstGraphics)
        return memory[0x3F00 | (~(line_ * 5 + cycle_ - cycle::firstRefresh) & 0xFF)];
    return memory[idleAddress];
}

int Mos6567::awaitedLine() const {
    if ((registers_[IrqMask] & irq::raster) == 0)
        return -1;
    return registers_[Raster] | ((registers_[Control1] & control1::rasterHigh) != 0 ? 0x100 : 0);
}

u8 Mos6567::peek(u16 address) const {
    const std::size_t index = address & 0x3F;
    if (index >= registers_.size())
        return 0xFF;
    const u8 value = registers_[index];
    switch (index) {
    case Control1: return static_cast<u8>((value & ~control1::rasterHigh) | (line_ >> 1 & control1::rasterHigh));
    case Raster: return static_cast<u8>(line_);
    case Control2: return value | 0xC0;
    case Pointers: return value | 0x01;
    case IrqFlags: return value | (irq() ? 0xF0 : 0x70);
    case IrqMask: return value | 0xF0;
    default: return index >= BorderColor ? value | 0xF0 : value;
    }
}

bool Mos6567::readDependsOnCycle(u16 address) const {
    const int index = address & 0x3F;
    return index == IrqFlags || index == SpriteHitsSprite || index == SpriteHitsGraphics || sprites_.onLine() != 0;
}

u8 Mos6567::read(u16 address) {
    const u8 value = peek(address);
    const u8 index = address & 0x3F;
    if (index == SpriteHitsSprite || index == SpriteHitsGraphics) {
        accessed_ = index;
        registers_[index] = 0;
    }
    sprites_.overhear(timing().schedule[static_cast<std::size_t>(cycle_)], value);
    return value;
}

void Mos6567::write(u16 address, u8 value) {
    sprites_.overhear(timing().schedule[static_cast<std::size_t>(cycle_)], value);
    const u8 index = address & 0x3F;
    switch (index) {
    case PenX:
    case PenY:
    case SpriteHitsSprite:
    case SpriteHitsGraphics: return;
    case IrqFlags: registers_[index] &= static_cast<u8>(~value); return;
    case IrqMask: value &= irq::all; break;
    case SpriteTall: sprites_.clearTall(static_cast<u8>(~value), cycle_ == cycle::advanceSprites - 1); break;
    default:
        if (index >= registers_.size())
            return;
    }
    // Only a debugger writes twice in one cycle, and the next cycle looks into the last write alone.
    if (std::exchange(accessed_, index) != noAccess) {
        sprites_.latch(registers_);
        sprites_.matchLine(registers_, line_);
    }
    previous_ = std::exchange(registers_[index], value);
    if (index >= BorderColor)
        inks_[inkOf(index)] = palette[value & 15];
    else if (index == Control1 || index == Pointers)
        derive();
}

void Mos6567::serialize(Archive& archive) {
    archive("model", model_, Model::Mos6567R8, Model::Mos8565);
    archive("registers", registers_);
    archive("line", line_, 0, timing().lines - 1);
    archive("cycle", cycle_, 1, timing().cycles);
    archive("wrapping", wrapping_);
    archive("accessed", accessed_);
    archive("previous", previous_);
    archive("clearing", clearing_);
    archive("rasterMatches", rasterMatches_);
    archive("displayEnabled", displayEnabled_);
    archive("badLine", badLine_);
    archive("idle", idle_);
    archive("cell", cell_, 0, 1023);
    archive("rowStart", rowStart_, 0, 1023);
    archive("rowLine", rowLine_, 0, 7);
    // No more columns can have been fetched than there have been cycles to fetch them in.
    const int columns = cycle_ < cycle::loadCounter ? 40 : std::clamp(cycle_ + 1 - cycle::firstGraphics, 0, 40);
    archive("column", column_, 0, columns);
    archive("codes", codes_);
    archive("colors", colors_);
    archive("lastGraphics", lastGraphics_);
    archive("busCycles", busCycles_, 0, ownsBus);
    archive("verticalBorder", verticalBorder_);
    archive("verticalBorderNext", verticalBorderNext_);
    archive("border", border_);
    archive("penLow", penLow_);
    archive("penDue", penDue_);
    archive("penSeen", penSeen_);
    archive("graphics", graphics_);
    archive("sprites", sprites_);
    if (archive.loading()) {
        archive.require(std::all_of(colors_.begin(), colors_.end(), [](u8 color) { return color < 16; }), "colors");
        derive();
    }
}

} // namespace parlor
