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
    constexpr std::array greys{0.0, 47.0, 120.0, 255.0};
    constexpr std::array brightness{45.0, 80.0, 140.0, 210.0};
    constexpr double firstHue = 0, hueStep = 24, chroma = 50;
    ColourTable colours{};
    for (std::size_t code = 0; code < colours.size(); ++code) {
        const int hue = code == 63 ? 0 : static_cast<int>(code % 16);
        const double y = (hue == 0 ? greys : brightness)[code / 16];
        const double angle = (firstHue + hueStep * hue + turn) * std::numbers::pi / 180;
        const double u = hue == 0 ? 0 : saturation * chroma * std::cos(angle);
        const double v = hue == 0 ? 0 : saturation * chroma * std::sin(angle);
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
