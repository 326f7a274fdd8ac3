#pragma once

#include "machines/chips/mos6567/Registers.h"

namespace parlor {
class Archive;
}

namespace parlor::mos6567 {

/// Eight pixels' worth of text or bitmap, as fetched.
struct Cell {
    u8 bits = 0;
    /// From the video matrix, and from colour RAM.
    u8 code = 0;
    u8 color = 0;

    void serialize(Archive& archive);
};

/// The graphics sequencer, which turns cells into pixels two cycles after they are fetched.
///
/// While mode and scroll hold steady, a cycle's pixels follow from two cells. Only around a change does it keep a
/// shift register and go pixel by pixel.
class Graphics {
public:
    /// A mode is these three bits.
    static constexpr u8 extended = control1::extended, bitmap = control1::bitmap, multicolor = control2::multicolor;

    /// The number of cells in its pipeline.
    static constexpr int depth = 3;

    static Pixels render(Cell cell, u8 mode);

    bool steady() const { return unsteady_ == 0; }
    u8 mode() const { return mode_; }
    u8 scroll() const { return scroll_; }
    void setScroll(u8 scroll);

    /// One cycle in which the mode stays, with steady() true.
    Pixels draw() const {
        const Pixels next = render(waiting_, mode_);
        if (scroll_ == 0)
            return next;
        const Pixels last = render(shown_, mode_);
        return {last.inks >> 8 * (8 - scroll_) | next.inks << 8 * scroll_,
                static_cast<u8>((last.foreground << 8 | next.foreground) >> scroll_)};
    }
    /// Any other cycle.
    Pixels drawChanging(u8 mode);

    /// Ends a cycle that fetched a cell, or one that fetched none.
    void feed(Cell cell) {
        shown_ = waiting_;
        waiting_ = fetched_;
        fetched_ = cell;
    }
    void feedNothing() { feed({0, fetched_.code, fetched_.color}); }

    void serialize(Archive& archive);

private:
    static bool hasPairs(Cell cell, u8 mode) { return (mode & bitmap) != 0 || (cell.color & 8) != 0; }
    void disturb(u8 cycles);

    Cell fetched_;
    Cell waiting_;
    Cell shown_;
    u8 mode_ = 0;
    u8 scroll_ = 0;

    /// Cycles until it is steady. The fields below mean something only until then.
    u8 unsteady_ = 0;
    u8 shifter_ = 0;
    /// The two bits being shown, and whether the next pixel takes a new pair.
    u8 pair_ = 0;
    bool takesPair_ = false;
};

[[gnu::always_inline]] inline Pixels Graphics::render(Cell cell, u8 mode) {
    constexpr u64 background = solid(inkOf(Background0));
    Pixels pixels{0, cell.bits};
    if ((mode & multicolor) != 0 && hasPairs(cell, mode)) {
        const auto high = static_cast<u8>((cell.bits & 0xAA) * 3 / 2);
        const auto low = static_cast<u8>((cell.bits & 0x55) * 3);
        pixels.foreground = high;
        if (mode == multicolor)
            pixels.inks = blend(high, blend(low, solid(cell.color & 7), solid(inkOf(Background0 + 2))),
                                blend(low, solid(inkOf(Background0 + 1)), background));
        else if (mode == (multicolor | bitmap))
            pixels.inks = blend(high, blend(low, solid(cell.color), solid(cell.code & 15)),
                                blend(low, solid(cell.code >> 4), background));
    } else if (mode == bitmap) {
        pixels.inks = blend(cell.bits, solid(cell.code >> 4), solid(cell.code & 15));
    } else if (mode == extended) {
        pixels.inks = blend(cell.bits, solid(cell.color), solid(inkOf(Background0 + (cell.code >> 6))));
    } else if ((mode & extended) == 0) {
        pixels.inks = blend(cell.bits, solid(cell.color), background);
    }
    // The extended mode with any other is black, and still collides.
    return pixels;
}

} // namespace parlor::mos6567
