#include "machines/chips/gime/Mode.h"

namespace parlor::gime {

namespace {

constexpr u8 black = 0, green = 18, orange = 38, white = 63;
constexpr u8 wideRows = 0x80;

struct Field {
    int top;
    int height;
};
/// By bits 6 and 5 of $FF99, as measured on MAME.
constexpr std::array<Field, 4> fields{{{25, 192}, {23, 200}, {25, 0}, {8, 225}}};

} // namespace

Mode::Mode(const Registers& registers) {
    if (registers.init0 & init0::legacyVideo)
        setLegacy(registers);
    else
        setNative(registers);
    stride = registers.horizontalOffset & wideRows ? 256 : bytes;
    offset = (registers.horizontalOffset & ~wideRows) * 2;
}

void Mode::setNative(const Registers& registers) {
    const std::size_t size = registers.resolution >> 2 & 7U;
    if (registers.videoMode & videoMode::graphics) {
        kind = Kind::Graphics;
        bytes = std::array{16, 20, 32, 40, 64, 80, 128, 160}[size];
        bitsPerPixel = std::array{1, 2, 4, 4}[registers.resolution & 3U];
        // The widest rows have no mode of two colours, and MAME shows four.
        bitsPerPixel = bytes >= 128 ? std::max(bitsPerPixel, 2) : bitsPerPixel;
    } else {
        kind = registers.resolution & 1 ? Kind::AttributeText : Kind::Text;
        bytes = (size & 1 ? 40 : 32) * (size & 4 ? 2 : 1) * bytesPerCell();
    }
    width = size & 1 ? 640 : 512;
    linesPerRow = std::array{1, 1, 2, 8, 9, 10, 11, endless}[registers.videoMode & videoMode::linesPerRow];
    const Field field = fields[registers.resolution >> 5 & 3U];
    top = field.top;
    height = field.height;
    border = registers.border;
    start = registers.screenStart * 8U;
    firstLine = registers.verticalScroll < linesPerRow ? registers.verticalScroll : 0;
}

void Mode::setLegacy(const Registers& registers) {
    const u8 mode = registers.legacyMode;
    const bool secondSet = mode & legacy::colourSet;
    linesPerRow = std::array{12, 3, 3, 2, 2, 1, 1, 1}[static_cast<std::size_t>(registers.samVideoMode())];
    if (mode & legacy::graphics) {
        const std::size_t size = mode >> 4 & 7U;
        kind = Kind::LegacyGraphics;
        bytes = std::array{16, 16, 32, 16, 32, 16, 32, 32}[size];
        bitsPerPixel = size & 1 ? 1 : 2;
        firstSlot = size & 1 ? (secondSet ? 10 : 8) : (secondSet ? 4 : 0);
        border = secondSet ? white : green;
    } else {
        kind = Kind::LegacyText;
        bytes = 32;
        firstSlot = secondSet ? 14 : 12;
        border = !(mode & legacy::textBorder) ? black : secondSet ? orange : green;
    }
    width = 512;
    top = fields[0].top;
    height = fields[0].height;
    start = (registers.screenStart & 0xE03FU) * 8 | registers.samScreenStart();
}

} // namespace parlor::gime
