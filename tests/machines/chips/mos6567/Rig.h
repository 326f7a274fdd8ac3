#pragma once

#include "machines/chips/mos6567/Mos6567.h"
#include "machines/core/Output.h"

#include <algorithm>
#include <string>

namespace parlor::test {

/// A VIC-II on its own 16 KiB, showing 25 blank rows of 40 columns in black within a red border.
struct VicRig {
    static constexpr std::size_t screen = 0x0400, characters = 0x1000, bitmap = 0x2000, solidSprite = 0x0C00;
    static constexpr int border = 2;

    Mos6567 vic;
    std::array<u8, 0x4000> ram{};
    std::array<u8, 0x400> colors{};
    Output output;

    explicit VicRig(Mos6567::Model model = Mos6567::Model::Mos6569) : vic(model) {
        write(mos6567::Control1, 0x1B);
        write(mos6567::Control2, 0x08);
        write(mos6567::Pointers, 0x14);
        write(mos6567::BorderColor, border);
        std::fill_n(&ram[solidSprite], 63, 0xFF);
        std::fill_n(&ram[screen + 0x3F8], 8, solidSprite / 64);
    }

    Mos6567::Memory memory() const {
        return {.quarters = {ram.data(), &ram[0x1000], &ram[0x2000], &ram[0x3000]}, .colors = colors.data()};
    }
    void run(i64 cycles) { vic.run(cycles, memory(), output); }
    void runTo(int line, int cycle) {
        do
            run(1);
        while (vic.line() != line || vic.cycle() != cycle);
    }
    void runFrames(int count) { run(count * vic.timing().cycles * vic.timing().lines); }

    /// Writes in this cycle, and runs the next.
    void write(int reg, int value) {
        vic.write(static_cast<u16>(reg), static_cast<u8>(value));
        run(1);
    }
    /// A solid sprite in the colour of its number plus 8.
    void showSprite(int index, int x, int y) {
        write(2 * index, x);
        write(2 * index + 1, y);
        write(mos6567::SpriteXHigh, vic.peek(mos6567::SpriteXHigh) | (x >> 8) << index);
        write(mos6567::SpriteColor0 + index, 8 + index);
        write(mos6567::SpriteEnable, vic.peek(mos6567::SpriteEnable) | 1 << index);
    }

    /// The last frame's colours, a hexadecimal digit each, from sprite coordinate `x` of a raster line.
    std::string pixels(int x, int line, int count) const {
        std::string digits;
        for (int offset = 0; offset < count; ++offset) {
            const u32 color = output.frame.at(x + offset - mos6567::frameLeft, vic.timing().rowOf(line));
            digits += "0123456789ABCDEF?"[std::ranges::find(mos6567::palette, color) - mos6567::palette.begin()];
        }
        return digits;
    }
};

} // namespace parlor::test
