#pragma once

#include "widgets/hp41cx/Layout.h"

#include <QBrush>

class QPainter;

namespace parlor::hp41 {
class LcdDriver;
}

namespace parlor::hp41cx {

// All of these draw in the faceplate's units.

/// The colours of the layers that the host lays over the calculator.
inline constexpr QColor guideColour{0x19, 0xA7, 0x8C}, coachColour{0xFF, 0xD9, 0x5A};
/// Behind white text in the panels: the current line, a flag that is set.
inline constexpr QColor markColour{0x13, 0x7C, 0x68};

struct KeyLook {
    bool down = false;
    bool hovered = false;
};

/// Everything that never changes: the case, the gold legends, the holes for the keys and the empty LCD.
void paintCase(QPainter& painter, const std::vector<KeyFace>& faces);
void paintKey(QPainter& painter, const KeyFace& face, KeyLook look);
/// The segments and annunciators that the driver holds.
void paintSegments(QPainter& painter, const hp41::LcdDriver& lcd);

/// The guide's outline and badge on a key, and the coach's glow round one.
void paintOutline(QPainter& painter, const KeyFace& face);
void paintBadge(QPainter& painter, const KeyFace& face, char32_t symbol);
void paintGlow(QPainter& painter, const KeyFace& face);

/// From top to bottom of `rect`.
QBrush shaded(const QRectF& rect, std::initializer_list<std::pair<double, QColor>> stops);
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush);
QRectF grown(const QRectF& rect, double by);

} // namespace parlor::hp41cx
