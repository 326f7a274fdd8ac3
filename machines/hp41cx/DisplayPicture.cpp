#include "machines/hp41cx/Display.h"

#include <algorithm>
#include <cmath>

namespace parlor::hp41cx {
namespace {

constexpr int pictureWidth = 560, pictureHeight = 104;
constexpr u32 glassColour = 0xFFB4BCA4, inkColour = 0xFF1C2220;

struct Spot {
    double x, y;
};

/// Draws a smooth line with round ends.
void drawLine(Frame& frame, Spot from, Spot to, double radius) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const int reach = static_cast<int>(radius) + 2;
    const int right = std::min(frame.width - 1, static_cast<int>(std::max(from.x, to.x)) + reach);
    const int bottom = std::min(frame.height - 1, static_cast<int>(std::max(from.y, to.y)) + reach);
    for (int y = std::max(0, static_cast<int>(std::min(from.y, to.y)) - reach); y <= bottom; ++y) {
        for (int x = std::max(0, static_cast<int>(std::min(from.x, to.x)) - reach); x <= right; ++x) {
            const double along =
                std::clamp(((x - from.x) * dx + (y - from.y) * dy) / std::max(dx * dx + dy * dy, 1e-9), 0.0, 1.0);
            const double cover =
                std::clamp(radius + 0.5 - std::hypot(x - from.x - along * dx, y - from.y - along * dy), 0.0, 1.0);
            u32 blended = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8)
                blended |= static_cast<u32>(std::lerp(frame.at(x, y) >> shift & 255, inkColour >> shift & 255, cover))
                           << shift;
            frame.row(y)[x] = blended;
        }
    }
}

struct Glyph {
    Spot corner;
    double width, height, radius, slant;
    /// The share of a segment that is left out at each end.
    double gap;

    Spot at(double x, double y) const {
        return {corner.x + x * width / 2 + (2 - y) * slant / 2, corner.y + y * height / 2};
    }

    void draw(Frame& frame, u16 cell) const {
        const u16 lit = segmentsOf(cell);
        for (std::size_t i = 0; i < strokes.size(); ++i) {
            const auto [x1, y1, x2, y2] = strokes[i];
            if ((lit >> i & 1) != 0)
                drawLine(frame, at(std::lerp(x1, x2, gap), std::lerp(y1, y2, gap)),
                         at(std::lerp(x2, x1, gap), std::lerp(y2, y1, gap)), radius);
        }
        const Punctuation mark = punctuationOf(cell);
        if (mark != Punctuation::None)
            drawLine(frame, at(2.7, 2), at(2.7, 2), radius * 1.4);
        if (mark == Punctuation::Colon)
            drawLine(frame, at(2.7, 0.9), at(2.7, 0.9), radius * 1.4);
        if (mark == Punctuation::Comma)
            drawLine(frame, at(2.75, 2), at(2.5, 2.35), radius * 0.8);
    }
};

} // namespace

Frame displayPicture(const hp41::LcdDriver& lcd) {
    Frame frame;
    frame.reshape(pictureWidth, pictureHeight, 1);
    std::ranges::fill(frame.pixels, glassColour);
    if (!lcd.isOn())
        return frame;

    Glyph large{{16, 16}, 26, 48, 1.9, 5, 0.13};
    for (const u16 cell : lcd.cells()) {
        large.draw(frame, cell);
        large.corner.x += 44;
    }
    Glyph small{{20, 82}, 7, 10, 0.7, 0, 0};
    for (std::size_t i = 0; i < annunciator::names.size(); ++i) {
        const std::string_view name = annunciator::names[i];
        for (const char letter : name) {
            if ((lcd.annunciators() & 0x800 >> i) != 0)
                small.draw(frame, letter & 0x3F);
            small.corner.x += 11;
        }
        small.corner.x += name == "G" ? 0 : name.size() == 1 ? 12 : 23;
    }
    return frame;
}

} // namespace parlor::hp41cx
