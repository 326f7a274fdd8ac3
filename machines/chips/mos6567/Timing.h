#pragma once

#include "machines/base/Types.h"

#include <array>

namespace parlor::mos6567 {

/// NTSC, PAL, the first NTSC revision, whose lines are a cycle shorter, and the later PAL chip.
enum class Model : u8 { Mos6567R8, Mos6569, Mos6567R56A, Mos8565 };

/// The cycles of a line, from 1, that are the same in every model.
namespace cycle {
inline constexpr int firstRefresh = 11, firstBusRequest = 12, loadCounter = 14, firstMatrix = 15, lastMatrix = 54,
                     firstGraphics = 16, lastGraphics = 55, advanceSprites = 16, left40 = 17, left38 = 18, right38 = 56,
                     right40 = 57, nextRow = 58, firstVisible = 14, lastVisible = 61, most = 65;
}

/// What one cycle of a line does for the sprites. Each mask has a bit for each sprite.
struct Slot {
    /// The X coordinate, over eight, of the pixels that it draws.
    u8 group = 0;
    /// Sprites that pull BA low if they are being fetched.
    u8 requests = 0;
    /// The sprite whose pointer and first byte are due, the one whose other two are, and the one fetched just before.
    u8 pointer = 0;
    u8 data = 0;
    u8 load = 0;
};

/// A set of the cycles from 2 to 65 of a line, lowest first.
using CycleSet = u64;

constexpr CycleSet cyclesBetween(int first, int last) {
    return ~CycleSet{0} >> (cycle::most - last) & ~CycleSet{0} << (first - 2);
}

struct Timing {
    int cycles = 0;
    int lines = 0;
    /// The lines that a television shows. Those of NTSC run on into the next frame.
    int firstVisibleLine = 0;
    int visibleLines = 0;
    double pixelAspect = 1;
    /// The first of two cycles that start a sprite's fetches, and the one that starts its display.
    int startSprites = 0;
    int showSprites = 0;
    /// By cycle.
    std::array<Slot, cycle::most + 1> schedule{};
    /// When BA is low, for each set of sprites being fetched.
    std::array<CycleSet, 256> requests{};

    /// A line's row in the frame, which may be beyond the visible ones.
    constexpr int rowOf(int line) const { return line - firstVisibleLine + (line < firstVisibleLine ? lines : 0); }
};

const Timing& timingOf(Model model);

inline constexpr int frameWidth = (cycle::lastVisible - cycle::firstVisible + 1) * 8;
/// The sprite X coordinate of a frame's first column.
inline constexpr int frameLeft = -8;

} // namespace parlor::mos6567
