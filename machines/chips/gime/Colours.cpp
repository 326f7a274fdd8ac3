#include "machines/chips/gime/Colours.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor::gime {

namespace {

using ColourTable = std::array<u32, 64>;

u32 packed(double red, double green, double blue) {
    const auto channel = [](double level) { return static_cast<u32>(std::lround(std::clamp(level, 0.0, 255.0))); };
    return 0xFF000000 | channel(red) << 16 | channel(green) << 8 | channel(blue);
}

/// The bits are R1 G1 B1 R0 G0 B0.
ColourTable rgbColours() {
    ColourTable colours{};
    for (std::size_t code = 0; code < colours.size(); ++code) {
        const auto level = [code](int bit) {
            return 85.0 * static_cast<int>((code >> (bit + 2) & 2) | (code >> bit & 1));
        };
        colours[code] = packed(level(2), level(1), level(0));
    }
    return colours;
}

/// Two bits of brightness over four of hue, decoded as a television would. Hue 0 is grey, and 63 is white.
/// The levels and angles were fitted to a picture from MAME.
ColourTable compositeColours(double saturation, double turn) {
    constexpr std::array greys{0.0, 45.0, 116.0, 255.0};
    constexpr std::array brightness{36.0, 90.0, 148.0, 186.0};
    constexpr std::array chroma{60.0, 82.0, 89.0, 62.0};
    constexpr std::array degrees{0, 234, 216, 192, 155, 130, 112, 93, 71, 50, 34, 6, 318, 299, 270, 247};
    ColourTable colours{};
    for (std::size_t code = 0; code < colours.size(); ++code) {
        const std::size_t hue = code == 63 ? 0 : code % 16;
        const double y = (hue == 0 ? greys : brightness)[code / 16];
        const double angle = (degrees[hue] + turn) * std::numbers::pi / 180;
        const double strength = hue == 0 ? 0 : saturation * chroma[code / 16];
        const double u = strength * std::cos(angle), v = strength * std::sin(angle);
        colours[code] = packed(y + 1.140 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u);
    }
    return colours;
}

} // namespace

const std::array<u32, 64>& coloursOn(Monitor monitor, u8 mode) {
    static const std::array tables{rgbColours(), compositeColours(1, 0), compositeColours(1, 180),
                                   compositeColours(0, 0)};
    if (monitor == Monitor::Rgb)
        return tables[0];
    return tables[mode & videoMode::monochrome ? 3 : mode & videoMode::invertBurst ? 2 : 1];
}

} // namespace parlor::gime
