#pragma once

#include "machines/chips/mos6567/Registers.h"
#include "machines/chips/mos6567/Timing.h"

namespace parlor {
class Archive;
}

namespace parlor::mos6567 {

/// The eight sprites: their fetches, and their shift registers. Every mask has a bit for each sprite.
class Sprites {
public:
    /// Which of a cycle's pixels each sprite has, and which more than one has.
    struct Overlaps {
        std::array<u8, 8> opaque{};
        u8 shared = 0;

        /// The sprites that have any of these pixels.
        u8 spritesIn(int pixels) const;
    };

    /// Those being fetched.
    u8 fetching() const { return fetching_; }
    /// Those whose Y coordinate is the present line.
    u8 onLine() const { return onLine_; }
    /// False while there is nothing to fetch or draw.
    bool busy() const { return (fetching_ | onLine_ | displayed_ | armed_ | shifting_) != 0; }
    /// Those that may put a pixel in a group of eight.
    u8 drawingIn(u8 group) const { return shifting_ | ((armed_ | displayed_) & startingIn_[group]); }

    // Each line's events, in order

    void matchLine(const Registers& registers, int line);
    /// Moves on to the next three bytes, unless a tall sprite is to repeat them.
    void advance();
    void start(const Registers& registers);
    void toggleTall(const Registers& registers) { advancing_ ^= static_cast<u8>(fetching_ & registers[SpriteTall]); }
    void show(const Registers& registers);
    void arm() { armed_ = displayed_; }

    /// A cycle's accesses. Without `ownsBus`, its second half reads the idle data bus.
    void fetch(const Slot& slot, const Memory& memory, int pointers, bool ownsBus);
    /// The CPU has put `value` on the chip's data bus, where a sprite that is not being fetched picks it up.
    void overhear(const Slot& slot, u8 value);
    /// Clearing a bit just before advance() mixes the sprite's two counters.
    void clearTall(u8 sprites, bool beforeAdvance);

    /// Lays the sprites in `mask` over a cycle's pixels. `arming` is the cycle in which arm() is due.
    Overlaps draw(u8 mask, const Slot& slot, const Registers& registers, bool arming, Pixels& pixels);
    /// Ends the first cycle after a write, from which the shift registers see it in full.
    void latch(const Registers& registers);

    void serialize(Archive& archive);

private:
    struct Sprite {
        u16 x = 0;
        u8 pointer = 0;
        /// The next of its 63 bytes, and the first of the present row.
        u8 counter = 0;
        u8 rowStart = 0;
        std::array<u8, 3> fetched{};
        u32 shifter = 0;
        /// The two bits being shown.
        u8 pair = 0;
        /// Whether the next pixel shifts, and whether the next shift takes a new pair.
        bool shifts = false;
        bool takesPair = false;

        void shift(bool wide, bool multicolor);
        void serialize(Archive& archive);
    };

    Pixels drawOne(std::size_t index, const Slot& slot, const Registers& registers, bool arming);
    Pixels drawPlain(std::size_t index, int group);
    void indexStarts();

    std::array<Sprite, 8> sprites_;
    u8 fetching_ = 0;
    u8 onLine_ = 0;
    /// The flip-flop of tall sprites: clear on a line whose bytes are to be fetched again.
    u8 advancing_ = 0xFF;
    u8 displayed_ = 0;
    /// Waiting for their X coordinate, and past it.
    u8 armed_ = 0;
    u8 shifting_ = 0;
    /// The registers as the shift registers last saw them.
    u8 behind_ = 0;
    u8 wide_ = 0;
    u8 multicolor_ = 0;

    /// By X over eight. It follows from the sprites' X.
    std::array<u8, 64> startingIn_{0xFF};
};

} // namespace parlor::mos6567
