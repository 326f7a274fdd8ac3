#include "machines/chips/mos6567/Beam.h"

#include <algorithm>

namespace parlor {

using namespace mos6567;

namespace {

constexpr int columns = 40;

/// Eight pixels in two colours, written so that the compiler makes it a few vector operations.
void paintTwoColors(u32* pixels, u8 bits, u32 set, u32 clear) {
    std::array<u32, 8> group{};
    constexpr std::array<u32, 8> places{0x80, 0x40, 0x20, 0x10, 8, 4, 2, 1};
    for (std::size_t pixel = 0; pixel < group.size(); ++pixel)
        group[pixel] = clear ^ ((set ^ clear) & ((bits & places[pixel]) != 0 ? ~0U : 0U));
    std::copy(group.begin(), group.end(), pixels);
}

} // namespace

/// From the left margin to the end of a line that has no sprites and leaves the bus to the CPU.
int Mos6567::Beam::sweepLine() {
    const bool blanked = vic_.verticalBorder_;
    const bool shown = row_ != nullptr && !blanked;
    if (vic_.sprites_.busy() || vic_.badLine_ || !vic_.border_ || blanked != vic_.verticalBorderNext_ ||
        (!blanked && vic_.graphics_.scroll() != scroll()) || (shown && (scroll() != 0 || !has2(control2::columns40))))
        return 0;

    countRows(cycle::loadCounter);
    if (shown) {
        constexpr int first = cycle::left40 + 1;
        fillBorder(cycle::firstVisible, first - 1);
        const u8 mode = vic_.graphics_.mode();
        u32* pixels = pixelsAt(first);
        for (int column = 0; column < columns; ++column, pixels += 8) {
            const Cell cell = cellAt(graphicsAddress(registers_[Control1], vic_.cell_ + column, column), column);
            if (mode == 0)
                paintTwoColors(pixels, cell.bits, palette[cell.color], vic_.inks_[inkOf(Background0)]);
            else if (mode == Graphics::bitmap)
                paintTwoColors(pixels, cell.bits, palette[cell.code >> 4], palette[cell.code & 15]);
            else
                paint(pixels, Graphics::render(cell, mode).inks);
        }
        fillBorder(first + columns, cycle::lastVisible);
    } else {
        fillBorder(cycle::firstVisible, cycle::lastVisible);
    }
    skipCells(columns - 1);
    const Cell last = fetchCell(graphicsAddress());
    if (!blanked)
        vic_.graphics_.feed(last);
    for (int number = cycle::lastGraphics; number < cycle::nextRow; ++number)
        vic_.graphics_.feedNothing();
    countRows(cycle::nextRow);

    const int cycles = timing_.cycles - vic_.cycle_;
    vic_.cycle_ = timing_.cycles;
    return cycles;
}

/// Between the side borders.
int Mos6567::Beam::sweepWindow(int cycles) {
    Graphics& graphics = vic_.graphics_;
    const bool blanked = vic_.verticalBorder_;
    if (vic_.busCycles_ != (vic_.badLine_ ? ownsBus : 0) || (!blanked && graphics.scroll() != scroll()))
        return 0;
    for (int ahead = 1; vic_.badLine_ && ahead <= cycles; ++ahead)
        fetchMatrix(ahead);

    const int last = vic_.cycle_ + cycles;
    if (vic_.border_)
        fillBorder(vic_.cycle_ + 1, last);
    const bool shown = row_ != nullptr && !vic_.border_;
    while (vic_.cycle_ < last) {
        if (!shown) {
            // Of the cells that nobody sees, only those matter that are in the pipeline for a sprite or at the end.
            int clear = vic_.sprites_.busy() ? vic_.cycle_ : last;
            while (clear < last && vic_.sprites_.drawingIn(slotOf(clear + 1).group) == 0)
                ++clear;
            const int skipped = std::max(clear - vic_.cycle_ - Graphics::depth, 0);
            skipCells(skipped);
            vic_.cycle_ += skipped;
        }
        const Slot& slot = slotOf(++vic_.cycle_);
        if (const u8 sprites = vic_.sprites_.drawingIn(slot.group); sprites != 0 || shown) {
            Pixels pixels = graphics.draw();
            if (sprites != 0)
                drawSprites(sprites, slot, noAccess, pixels);
            if (shown)
                paint(pixelsAt(vic_.cycle_), pixels.inks);
        }
        const Cell cell = fetchCell(graphicsAddress());
        blanked ? graphics.feedNothing() : graphics.feed(cell);
    }
    return cycles;
}

/// At either end of a line, where the sequencer has run empty and only sprites are fetched.
int Mos6567::Beam::sweepMargin(int cycles) {
    if (!vic_.border_)
        return 0;
    const int first = vic_.cycle_ + 1;
    if (!vic_.sprites_.busy()) {
        vic_.cycle_ += cycles;
    } else if (first <= cycle::nextRow || first > timing_.showSprites + 1) {
        for (; cycles > 0 && vic_.sprites_.drawingIn(slotOf(vic_.cycle_ + 1).group) == 0; --cycles) {
            const int now = ++vic_.cycle_;
            useBus(slotOf(now), now);
        }
    }
    fillBorder(first, vic_.cycle_);
    return vic_.cycle_ + 1 - first;
}

void Mos6567::Beam::skipCells(int count) {
    if (!vic_.idle_) {
        vic_.cell_ = (vic_.cell_ + count) & 0x3FF;
        vic_.column_ += count;
    }
}

void Mos6567::Beam::fillBorder(int first, int last) const {
    std::array<u32, 8> group{};
    group.fill(vic_.inks_[inkOf(BorderColor)]);
    if (u32* pixels = pixelsAt(first)) {
        for (int number = first; number <= std::min(last, cycle::lastVisible); ++number)
            pixels = std::copy(group.begin(), group.end(), pixels);
    }
}

} // namespace parlor
