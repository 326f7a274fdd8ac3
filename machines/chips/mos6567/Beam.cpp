#include "machines/chips/mos6567/Beam.h"

#include <algorithm>
#include <utility>

namespace parlor {

using namespace mos6567;

namespace {
constexpr int firstBadLine = 0x30, lastBadLine = 0xF7, lightGrey = 15;
}

Mos6567::Beam::Beam(Mos6567& vic, const Memory& memory, Output& output)
    : vic_(vic), registers_(vic.registers_), timing_(vic.timing()), memory_(memory), output_(output) {
    findRow();
}

[[gnu::flatten]] void Mos6567::Beam::run(i64 cycles) {
    while (cycles > 0) {
        const int most = static_cast<int>(std::min<i64>(cycles, cycle::most));
        const int next = vic_.cycle_ + 1;
        int done = 0;
        if (!vic_.disturbed() && vic_.graphics_.steady()) {
            if (next < cycle::firstBusRequest && vic_.cycle_ + most >= timing_.cycles)
                done = sweepLine();
            if (done == 0 && (next < cycle::firstBusRequest || next > cycle::nextRow))
                done = sweepMargin(
                    std::min(most, (next > cycle::nextRow ? timing_.cycles + 1 : cycle::firstBusRequest) - next));
            else if (next > cycle::left38 && next <= cycle::lastMatrix)
                done = sweepWindow(std::min(most, cycle::lastMatrix + 1 - next));
        }
        if (done == 0) {
            tick();
            done = 1;
        }
        cycles -= done;
    }
}

void Mos6567::Beam::tick() {
    const u8 accessed = std::exchange(vic_.accessed_, noAccess);
    const int now = vic_.cycle_ = vic_.cycle_ == timing_.cycles ? 1 : vic_.cycle_ + 1;
    const Slot& slot = slotOf(now);
    if (now <= 2)
        startLine(now);

    const bool fetches = now >= cycle::firstGraphics && now <= cycle::lastGraphics;
    const Cell cell = fetches ? fetchCell(accessed == Control1 ? addressWhileChanging() : graphicsAddress()) : Cell{};
    if (accessed < SpriteXHigh)
        vic_.sprites_.matchLine(registers_, vic_.line_);
    if (vic_.sprites_.busy())
        tendSprites(now);
    const bool wasBorder = vic_.border_;
    if (now == (has2(control2::columns40) ? cycle::left40 : cycle::left38))
        openBorder();
    else if (now == (has2(control2::columns40) ? cycle::right40 : cycle::right38))
        vic_.border_ = true;
    if (accessed == Control1 || accessed == Raster)
        compareLine();
    if (now == cycle::loadCounter || now == cycle::nextRow)
        countRows(now);
    useBus(slot, now);

    draw(slot, accessed, wasBorder);
    if (fetches && !vic_.verticalBorder_) {
        vic_.graphics_.feed(cell);
        if (scroll() != vic_.graphics_.scroll())
            vic_.graphics_.setScroll(scroll());
    } else {
        vic_.graphics_.feedNothing();
    }
    if (vic_.penDue_)
        latchPen();
}

// Lines and rows

/// The raster counter returns to 0 a cycle later than it counts.
void Mos6567::Beam::startLine(int now) {
    const bool wraps = vic_.line_ == timing_.lines - 1;
    if (now == 1) {
        if (timing_.rowOf(vic_.line_) == timing_.visibleLines - 1)
            output_.finishFrame();
        vic_.wrapping_ = wraps;
        vic_.line_ += wraps ? 0 : 1;
    } else if (std::exchange(vic_.wrapping_, false)) {
        vic_.line_ = vic_.rowStart_ = vic_.cell_ = 0;
        vic_.displayEnabled_ = vic_.penSeen_ = false;
        vic_.penDue_ = vic_.penDue_ || vic_.penLow_;
    } else {
        return;
    }
    findRow();
    vic_.sprites_.matchLine(registers_, vic_.line_);
    compareLine();
    vic_.verticalBorder_ = vic_.verticalBorderNext_;
}

/// The chip makes these comparisons in every cycle; they can change only with the line or a register.
void Mos6567::Beam::compareLine() {
    const int line = vic_.line_;
    const bool matches = line == (registers_[Raster] | (has1(control1::rasterHigh) ? 0x100 : 0));
    if (!std::exchange(vic_.rasterMatches_, matches) && matches)
        registers_[IrqFlags] |= irq::raster;

    if (line == (has1(control1::rows25) ? 51 : 55) && has1(control1::enable))
        vic_.verticalBorder_ = vic_.verticalBorderNext_ = false;
    if (line == (has1(control1::rows25) ? 251 : 247))
        vic_.verticalBorderNext_ = true;

    // A write in the last cycle of the first bad line still counts.
    if ((line == firstBadLine || (line == firstBadLine + 1 && vic_.cycle_ == 1)) && has1(control1::enable))
        vic_.displayEnabled_ = true;
    vic_.badLine_ = isBadLine();
    vic_.idle_ = vic_.idle_ && !vic_.badLine_;
}

bool Mos6567::Beam::isBadLine() const {
    return vic_.displayEnabled_ && vic_.line_ <= lastBadLine &&
           (vic_.line_ & 7) == (registers_[Control1] & control1::scroll);
}

void Mos6567::Beam::countRows(int now) {
    if (now == cycle::loadCounter) {
        vic_.cell_ = vic_.rowStart_;
        vic_.column_ = 0;
        if (vic_.badLine_)
            vic_.rowLine_ = 0;
        return;
    }
    if (vic_.rowLine_ == 7) {
        vic_.rowStart_ = vic_.cell_;
        vic_.idle_ = !vic_.badLine_;
    }
    if (!vic_.idle_)
        vic_.rowLine_ = (vic_.rowLine_ + 1) & 7;
}

void Mos6567::Beam::openBorder() {
    if (vic_.line_ == (has1(control1::rows25) ? 251 : 247))
        vic_.verticalBorderNext_ = true;
    vic_.verticalBorder_ = vic_.verticalBorderNext_;
    vic_.border_ = vic_.border_ && vic_.verticalBorder_;
}

void Mos6567::Beam::tendSprites(int now) {
    Sprites& sprites = vic_.sprites_;
    if (now == cycle::advanceSprites)
        sprites.advance();
    if (now == timing_.startSprites || now == timing_.startSprites + 1)
        sprites.start(registers_);
    if (now == timing_.startSprites + 1)
        sprites.toggleTall(registers_);
    if (now == timing_.showSprites)
        sprites.show(registers_);
}

void Mos6567::Beam::latchPen() {
    vic_.penDue_ = false;
    // The last line of a frame uses up the latch without loading it.
    if (std::exchange(vic_.penSeen_, true) || (vic_.line_ == timing_.lines - 1 && vic_.cycle_ > 1))
        return;
    const bool held = vic_.line_ == 0 && vic_.cycle_ == 2;
    const int x = slotOf(vic_.cycle_ % timing_.cycles + 1).group * 4 + (vic_.model_ == Model::Mos8565 ? 1 : 2);
    registers_[PenX] = static_cast<u8>(held ? x + 3 : x);
    registers_[PenY] = static_cast<u8>(vic_.line_);
    registers_[IrqFlags] |= irq::pen;
}

// Fetches

/// The address lines are caught between two values in the cycle after a write to the mode or the scroll.
int Mos6567::Beam::addressWhileChanging() const {
    if (vic_.idle_ && isBadLine())
        return vic_.model_ == Model::Mos8565 ? 0x3807 : 0x38FF;
    const int before = graphicsAddress(vic_.previous_);
    const int after = graphicsAddress();
    // The low byte is latched early for the RAM, while the ROM takes the high byte as it settles.
    if (((vic_.previous_ ^ registers_[Control1]) & control1::bitmap) != 0 && !memory_.isRom(before) &&
        memory_.isRom(after))
        return (before & 0xFF) | (after & 0x3F00);
    return graphicsAddress(registers_[Control1] | (vic_.previous_ & control1::bitmap));
}

void Mos6567::Beam::useBus(const Slot& slot, int now) {
    const bool matrix = vic_.badLine_ && now >= cycle::firstBusRequest && now <= cycle::lastMatrix;
    if (matrix || (slot.requests & vic_.sprites_.fetching()) != 0)
        vic_.busCycles_ = std::min<u8>(vic_.busCycles_ + 1, ownsBus);
    else
        vic_.busCycles_ = 0;
    if (matrix && now >= cycle::firstMatrix)
        fetchMatrix(0);
    if (vic_.sprites_.busy())
        vic_.sprites_.fetch(slot, memory_, vic_.spritePointers(), vic_.busCycles_ == ownsBus);
}

// Pixels

void Mos6567::Beam::findRow() {
    const int row = timing_.rowOf(vic_.line_);
    row_ = nullptr;
    if (!output_.wantsVideo || row >= timing_.visibleLines)
        return;
    if (output_.drawing.width != frameWidth || output_.drawing.height != timing_.visibleLines)
        output_.drawing.reshape(frameWidth, timing_.visibleLines, timing_.pixelAspect);
    row_ = output_.drawing.row(row);
}

void Mos6567::Beam::draw(const Slot& slot, u8 accessed, bool wasBorder) {
    Graphics& graphics = vic_.graphics_;
    u32* out = pixelsAt(vic_.cycle_);
    const u8 sprites = vic_.sprites_.drawingIn(slot.group);
    const auto mode = static_cast<u8>((registers_[Control1] & (Graphics::extended | Graphics::bitmap)) |
                                      (registers_[Control2] & Graphics::multicolor));
    // The border follows its flip-flop by a cycle, or by seven pixels with 38 columns.
    const bool lastIsBorder = has2(control2::columns40) ? wasBorder : vic_.border_;
    const auto border = static_cast<u8>((wasBorder ? 0xFE : 0) | (lastIsBorder ? 1 : 0));

    Pixels pixels;
    if (!graphics.steady() || graphics.mode() != mode)
        pixels = graphics.drawChanging(mode);
    else if (sprites != 0 || (out != nullptr && border != 0xFF))
        pixels = graphics.draw();

    if (sprites != 0)
        drawSprites(sprites, slot, accessed, pixels);
    vic_.clearing_ = accessed == SpriteHitsSprite || accessed == SpriteHitsGraphics ? accessed : noAccess;
    if (accessed <= SpriteXHigh || (accessed >= SpriteBehind && accessed <= SpriteWide))
        vic_.sprites_.latch(registers_);
    if (vic_.cycle_ == timing_.showSprites + 1)
        vic_.sprites_.arm();

    if (out == nullptr)
        return;
    const u64 inks = blend(border, solid(inkOf(BorderColor)), pixels.inks);
    paint(out, inks);
    // A new colour comes a pixel late, and on the 8565 that pixel is a grey dot.
    if (accessed >= BorderColor && accessed != noAccess && (inks & 0xFF) == inkOf(accessed))
        out[0] = palette[vic_.model_ == Model::Mos8565 ? lightGrey : vic_.previous_ & 15];
}

/// A read clears a collision register, and keeps it clear through the next twelve pixels.
void Mos6567::Beam::drawSprites(u8 sprites, const Slot& slot, u8 accessed, Pixels& pixels) {
    const auto noticed = [&](Register which) -> u8 {
        return accessed == which ? 0 : vic_.clearing_ == which ? 0x0F : 0xFF;
    };
    const bool arming = vic_.cycle_ == timing_.showSprites + 1;
    const Sprites::Overlaps overlaps = vic_.sprites_.draw(sprites, slot, registers_, arming, pixels);
    collide(SpriteHitsSprite, overlaps.spritesIn(overlaps.shared & noticed(SpriteHitsSprite)), irq::spriteSprite);
    collide(SpriteHitsGraphics, overlaps.spritesIn(pixels.foreground & noticed(SpriteHitsGraphics)),
            irq::spriteGraphics);
}

void Mos6567::Beam::collide(Register which, u8 sprites, u8 interrupt) {
    if (sprites != 0 && std::exchange(registers_[which], static_cast<u8>(registers_[which] | sprites)) == 0)
        registers_[IrqFlags] |= interrupt;
}

} // namespace parlor
