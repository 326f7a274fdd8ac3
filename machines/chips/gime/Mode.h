#pragma once

#include "machines/chips/gime/Registers.h"

namespace parlor::gime {

/// Our picture: the widest display, 640 pixels of one clock each, and as much border as a television shows.
inline constexpr int pictureWidth = 720;
inline constexpr int pictureHeight = 240;
inline constexpr double pixelAspect = 3.0 / 7;

/// What the video registers add up to.
struct Mode {
    enum class Kind : u8 { Text, AttributeText, Graphics, LegacyText, LegacyGraphics };
    /// A row that never ends, so that one line repeats down the screen.
    static constexpr int endless = 1000;

    Kind kind = Kind::Text;
    /// Shown in a row, and between the starts of two rows.
    int bytes = 0;
    int stride = 0;
    /// Added to the column of each byte, within 256.
    int offset = 0;
    int bitsPerPixel = 1;
    /// The palette slot of a pixel of 0.
    int firstSlot = 0;
    int linesPerRow = 1;
    /// The display's place in the picture.
    int top = 0;
    int height = 0;
    int width = 0;
    u8 border = 0;
    /// The physical address of the first row, and the line within it at which the display begins.
    u32 start = 0;
    int firstLine = 0;

    explicit Mode(const Registers& registers);

    bool isText() const { return kind != Kind::Graphics && kind != Kind::LegacyGraphics; }
    int left() const { return (pictureWidth - width) / 2; }
    int bytesPerCell() const { return kind == Kind::AttributeText ? 2 : 1; }
    int columns() const { return bytes / bytesPerCell(); }
    u32 addressOf(u32 row, int byte) const { return (row + static_cast<u32>((offset + byte) & 0xFF)) % ramSize; }

private:
    void setNative(const Registers& registers);
    void setLegacy(const Registers& registers);
};

/// The bits of Registers::legacyMode. In text, the three bits of the graphics mode have other uses.
namespace legacy {
inline constexpr u8 graphics = 0x80, textBorder = 0x40, inverse = 0x20, lowerCase = 0x10, colourSet = 0x08;
}

} // namespace parlor::gime
