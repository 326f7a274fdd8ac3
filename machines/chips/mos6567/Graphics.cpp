#include "machines/chips/mos6567/Graphics.h"

#include "machines/core/Archive.h"

#include <algorithm>

namespace parlor::mos6567 {

void Graphics::disturb(u8 cycles) {
    if (steady()) {
        const int shifted = 8 - scroll_;
        shifter_ = static_cast<u8>(shown_.bits << shifted);
        takesPair_ = shifted % 2 == 0;
        pair_ = shown_.bits >> (6 - ((shifted - 1) & 6)) & 3;
    }
    unsteady_ = std::max(unsteady_, cycles);
}

void Graphics::setScroll(u8 scroll) {
    disturb(1);
    scroll_ = scroll;
}

Pixels Graphics::drawChanging(u8 mode) {
    if (mode != mode_)
        disturb(2);
    --unsteady_;

    // The mode bits reach the colour logic, and then the shift register, at different pixels of the cycle.
    bool shiftsPairs = (mode_ & multicolor) != 0;
    Cell cell = shown_;
    Pixels pixels;
    for (int pixel = 0; pixel < 8; ++pixel) {
        if (pixel == 4)
            mode_ = static_cast<u8>((mode_ & ~multicolor) | mode);
        if (pixel == 6)
            mode_ = mode;
        if (pixel == 7 && shiftsPairs != ((mode & multicolor) != 0)) {
            shiftsPairs = !shiftsPairs;
            takesPair_ = takesPair_ && !shiftsPairs;
        }
        if (pixel == scroll_) {
            cell = waiting_;
            shifter_ = cell.bits;
            takesPair_ = true;
        }

        if (!shiftsPairs || !hasPairs(cell, mode_))
            pair_ = (shifter_ & 0x80) != 0 ? 2 : 0;
        else if (takesPair_)
            pair_ = shifter_ >> 6;
        shifter_ = static_cast<u8>(shifter_ << 1);
        takesPair_ = !takesPair_;

        const Pixels drawn = render({static_cast<u8>(pair_ << 6), cell.code, cell.color}, mode_);
        pixels.inks |= (drawn.inks & 0xFF) << 8 * pixel;
        pixels.foreground |= static_cast<u8>((drawn.foreground & 0x80) >> pixel);
    }
    return pixels;
}

void Cell::serialize(Archive& archive) {
    archive("bits", bits);
    archive("code", code);
    archive("color", color, 0, 15);
}

void Graphics::serialize(Archive& archive) {
    archive("fetched", fetched_);
    archive("waiting", waiting_);
    archive("shown", shown_);
    archive("mode", mode_);
    archive("scroll", scroll_, 0, 7);
    archive("unsteady", unsteady_, 0, 2);
    archive("shifter", shifter_);
    archive("pair", pair_, 0, 3);
    archive("takesPair", takesPair_);
}

} // namespace parlor::mos6567
