#pragma once

#include "machines/chips/gime/Registers.h"

#include <optional>

/// Reads the text screen that the registers describe, for scripts, screen readers and the inspector.
namespace parlor::gime {

struct Cell {
    int column = 0;
    int row = 0;
    u32 address = 0;
    u8 code = 0;
    std::optional<u8> attribute;
    char32_t character = U' ';
};

/// In UTF-8; none in a graphics mode.
std::vector<std::string> textRows(const Registers& registers, ByteView ram);
/// The cell at a pixel of the picture, if there is one.
std::optional<Cell> cellAt(const Registers& registers, ByteView ram, int x, int y);

} // namespace parlor::gime
