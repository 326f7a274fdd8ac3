#pragma once

#include "machines/chips/hp41/LcdDriver.h"
#include "machines/core/Output.h"

#include <string>

namespace parlor::hp41cx {

/// Bits of LcdDriver::annunciators().
namespace annunciator {
inline constexpr u16 alpha = 1, prgm = 2, shift = 0x80, user = 0x400;
/// From the left, which is bit 11.
inline constexpr std::array<std::string_view, 12> names{"BAT", "USER", "G", "RAD", "SHIFT", "0",
                                                        "1",   "2",    "3", "4",   "PRGM",  "ALPHA"};
} // namespace annunciator

/// A segment's ends, in a cell that is 2 wide and 2 high, with y downward.
struct Stroke {
    int x1, y1, x2, y2;
};

/// The fourteen segments, in the order of the bits of segmentsOf().
inline constexpr std::array<Stroke, 14> strokes{{
    {0, 0, 2, 0}, // a: top
    {2, 0, 2, 1}, // b: upper right
    {2, 1, 2, 2}, // c: lower right
    {0, 2, 2, 2}, // d: bottom
    {0, 1, 0, 2}, // e: lower left
    {0, 0, 0, 1}, // f: upper left
    {0, 1, 1, 1}, // g: middle left
    {1, 1, 2, 1}, // h: middle right
    {0, 0, 1, 1}, // i: diagonal to the upper left
    {1, 0, 1, 1}, // j: upper centre
    {2, 0, 1, 1}, // k: diagonal to the upper right
    {2, 2, 1, 1}, // l: diagonal to the lower right
    {1, 2, 1, 1}, // m: lower centre
    {0, 2, 1, 1}, // n: diagonal to the lower left
}};

enum class Punctuation : u8 { None, Period, Colon, Comma };

constexpr Punctuation punctuationOf(u16 cell) {
    return static_cast<Punctuation>(cell >> 6 & 3);
}
u16 segmentsOf(u16 cell);

/// The twelve cells in UTF-8, each followed by its punctuation; empty while the display is off.
std::string displayText(const hp41::LcdDriver& lcd);
/// The names of those that are lit.
std::vector<std::string_view> litAnnunciators(const hp41::LcdDriver& lcd);
/// A plain picture of the LCD.
Frame displayPicture(const hp41::LcdDriver& lcd);

} // namespace parlor::hp41cx
