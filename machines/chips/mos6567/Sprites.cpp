#include "machines/chips/mos6567/Sprites.h"

#include "machines/core/Archive.h"

#include <bit>

namespace parlor::mos6567 {

namespace {

constexpr u8 spriteBytes = 63;

std::size_t indexOf(u8 sprites) {
    return static_cast<std::size_t>(std::countr_zero(sprites));
}

/// Visits the index and the bit of each sprite in a mask, the frontmost first.
template <class Visit> void forEach(int sprites, Visit visit) {
    for (; sprites != 0; sprites &= sprites - 1)
        visit(indexOf(static_cast<u8>(sprites)), static_cast<u8>(sprites & -sprites));
}

} // namespace

void Sprites::matchLine(const Registers& registers, int line) {
    int matching = 0;
#pragma GCC unroll 8
    for (std::size_t index = 0; index < sprites_.size(); ++index)
        matching |= (registers[2 * index + 1] == (line & 0xFF) ? 1 : 0) << index;
    onLine_ = static_cast<u8>(matching);
}

void Sprites::advance() {
    forEach(fetching_ & advancing_, [&](std::size_t index, u8 bit) {
        Sprite& sprite = sprites_[index];
        sprite.rowStart = sprite.counter;
        if (sprite.rowStart == spriteBytes)
            fetching_ ^= bit;
    });
}

void Sprites::start(const Registers& registers) {
    forEach(registers[SpriteEnable] & onLine_ & ~fetching_, [&](std::size_t index, u8 bit) {
        sprites_[index].rowStart = 0;
        fetching_ |= bit;
        advancing_ |= bit;
    });
}

void Sprites::show(const Registers& registers) {
    forEach(fetching_, [&](std::size_t index, u8) { sprites_[index].counter = sprites_[index].rowStart; });
    displayed_ = fetching_ & (displayed_ | (registers[SpriteEnable] & onLine_));
}

void Sprites::clearTall(u8 sprites, bool beforeAdvance) {
    forEach(beforeAdvance ? sprites & ~advancing_ : 0, [&](std::size_t index, u8) {
        Sprite& sprite = sprites_[index];
        sprite.counter = (0x2A & sprite.rowStart & sprite.counter) | (0x15 & (sprite.rowStart | sprite.counter));
    });
    advancing_ |= sprites;
}

void Sprites::fetch(const Slot& slot, const Memory& memory, int pointers, bool ownsBus) {
    const auto next = [&](Sprite& sprite, bool valid) {
        const u8 value = memory[sprite.pointer << 6 | sprite.counter];
        sprite.counter = (sprite.counter + 1) & 63;
        return valid ? value : u8{0xFF};
    };
    if (slot.pointer != 0) {
        Sprite& sprite = sprites_[indexOf(slot.pointer)];
        sprite.fetched[0] = 0xFF;
        if ((fetching_ & slot.pointer) != 0) {
            sprite.pointer = memory[pointers + std::countr_zero(slot.pointer)];
            sprite.fetched[0] = next(sprite, ownsBus);
        }
    }
    if (slot.data != 0) {
        Sprite& sprite = sprites_[indexOf(slot.data)];
        const bool fetches = (fetching_ & slot.data) != 0;
        sprite.fetched[1] = fetches ? next(sprite, true) : memory[idleAddress];
        sprite.fetched[2] = fetches ? next(sprite, ownsBus) : 0xFF;
    }
    if (slot.load != 0) {
        Sprite& sprite = sprites_[indexOf(slot.load)];
        sprite.shifter = static_cast<u32>(sprite.fetched[0] << 16 | sprite.fetched[1] << 8 | sprite.fetched[2]);
    }
}

void Sprites::overhear(const Slot& slot, u8 value) {
    if ((slot.pointer & onLine_) != 0)
        sprites_[indexOf(slot.pointer)].fetched[0] = value;
    if ((slot.data & onLine_) != 0)
        sprites_[indexOf(slot.data)].fetched[2] = value;
}

void Sprites::Sprite::shift(bool wide, bool multicolor) {
    if (shifts) {
        if (!multicolor)
            pair = shifter >> 22 & 2;
        else if (takesPair)
            pair = shifter >> 22 & 3;
        takesPair = takesPair != multicolor;
        shifter = shifter << 1 & 0xFFFFFF;
    }
    shifts = !wide || !shifts;
}

/// The result's foreground marks the pixels that are not transparent.
Pixels Sprites::drawOne(std::size_t index, const Slot& slot, const Registers& registers, bool arming) {
    Sprite& sprite = sprites_[index];
    const auto bit = static_cast<u8>(1 << index);
    const auto has = [bit](u8 mask) { return (mask & bit) != 0; };
    const std::array<u64, 4> inks{0, inkOf(SpriteShared0), inkOf(SpriteColor0) + index, inkOf(SpriteShared1)};
    // While its bytes are fetched the shift register stands still and repeats its pixel, and then it lets go.
    const int firstHalted = has(slot.data) ? 3 : has(slot.load) ? 0 : 8;
    const int lastHalted = has(slot.load) ? 6 : 7;
    const int firstPixel = sprite.x - slot.group * 8;

    bool shifting = has(shifting_);
    bool wide = has(wide_);
    bool multicolor = has(multicolor_);
    Pixels pixels;
    for (int pixel = 0; pixel < 8; ++pixel) {
        if (pixel == 2 && has(slot.load))
            shifting = false;
        if (pixel == 6)
            wide = has(registers[SpriteWide]);
        if (pixel == 7 && multicolor != has(registers[SpriteMulticolor])) {
            multicolor = !multicolor;
            sprite.takesPair = false;
        }
        const bool halted = pixel >= firstHalted && pixel <= lastHalted;
        if (pixel == firstPixel && !shifting && !halted && has(arming && pixel >= 4 ? displayed_ : armed_))
            shifting = sprite.shifts = sprite.takesPair = true;
        shifting = shifting && (sprite.shifter != 0 || sprite.pair != 0);
        if (!shifting)
            continue;
        if (!halted)
            sprite.shift(wide, multicolor);
        pixels.inks |= inks[sprite.pair] << 8 * pixel;
        pixels.foreground |= static_cast<u8>(sprite.pair != 0 ? 0x80 >> pixel : 0);
    }
    shifting_ = static_cast<u8>((shifting_ & ~bit) | (shifting ? bit : 0));
    return pixels;
}

/// The same, for the usual sprite: of one colour and normal width, with nothing about it changing.
Pixels Sprites::drawPlain(std::size_t index, int group) {
    Sprite& sprite = sprites_[index];
    const int bit = 1 << index;
    const bool starts = (shifting_ & bit) == 0;
    const int firstPixel = starts ? sprite.x - group * 8 : 0;
    const auto opaque = static_cast<u8>(sprite.shifter >> (16 + firstPixel));
    sprite.takesPair = sprite.takesPair || starts;
    sprite.shifter = sprite.shifter << (8 - firstPixel) & 0xFFFFFF;
    sprite.pair = opaque << 1 & 2;
    shifting_ = static_cast<u8>(sprite.shifter != 0 || sprite.pair != 0 ? shifting_ | bit : shifting_ & ~bit);
    return {solid(inkOf(SpriteColor0 + static_cast<int>(index))), opaque};
}

Sprites::Overlaps Sprites::draw(u8 mask, const Slot& slot, const Registers& registers, bool arming, Pixels& pixels) {
    const int unusual = arming ? 0xFF
                               : ~armed_ | slot.data | slot.load | wide_ | registers[SpriteWide] | multicolor_ |
                                     registers[SpriteMulticolor];
    Overlaps overlaps;
    u8 taken = 0;
    forEach(mask, [&](std::size_t index, u8 bit) {
        const bool plain = (unusual & bit) == 0 && sprites_[index].shifts;
        const Pixels drawn = plain ? drawPlain(index, slot.group) : drawOne(index, slot, registers, arming);
        overlaps.opaque[index] = drawn.foreground;
        // The frontmost sprite takes a pixel from the others even where it then hides behind the graphics.
        const int behind = ((behind_ & bit) != 0 ? 0xFC : 0) | ((registers[SpriteBehind] & bit) != 0 ? 0x03 : 0);
        const auto seen = static_cast<u8>(drawn.foreground & ~taken & ~(behind & pixels.foreground));
        pixels.inks = blend(seen, drawn.inks, pixels.inks);
        overlaps.shared |= taken & drawn.foreground;
        taken |= drawn.foreground;
    });
    return overlaps;
}

u8 Sprites::Overlaps::spritesIn(int pixels) const {
    int sprites = 0;
    for (std::size_t index = 0; pixels != 0 && index < opaque.size(); ++index)
        sprites |= (opaque[index] & pixels) != 0 ? 1 << index : 0;
    return static_cast<u8>(sprites);
}

void Sprites::latch(const Registers& registers) {
    behind_ = registers[SpriteBehind];
    wide_ = registers[SpriteWide];
    multicolor_ = registers[SpriteMulticolor];
    for (std::size_t index = 0; index < sprites_.size(); ++index)
        sprites_[index].x = static_cast<u16>(registers[2 * index] | (registers[SpriteXHigh] >> index & 1) << 8);
    indexStarts();
}

void Sprites::indexStarts() {
    startingIn_ = {};
    for (std::size_t index = 0; index < sprites_.size(); ++index)
        startingIn_[sprites_[index].x / 8] |= static_cast<u8>(1 << index);
}

void Sprites::Sprite::serialize(Archive& archive) {
    archive("x", x, 0, 511);
    archive("pointer", pointer);
    archive("counter", counter, 0, 63);
    archive("rowStart", rowStart, 0, 63);
    archive("fetched", fetched);
    archive("shifter", shifter, 0, 0xFFFFFF);
    archive("pair", pair, 0, 3);
    archive("shifts", shifts);
    archive("takesPair", takesPair);
}

void Sprites::serialize(Archive& archive) {
    archive("each", sprites_);
    archive("fetching", fetching_);
    archive("onLine", onLine_);
    archive("advancing", advancing_);
    archive("displayed", displayed_);
    archive("armed", armed_);
    archive("shifting", shifting_);
    archive("behind", behind_);
    archive("wide", wide_);
    archive("multicolor", multicolor_);
    if (archive.loading())
        indexStarts();
}

} // namespace parlor::mos6567
