#include "machines/hp41cx/Display.h"
#include "widgets/core/Translate.h"
#include "widgets/hp41cx/Artwork.h"
#include "widgets/hp41cx/Legend.h"

#include <QPainter>

namespace parlor::hp41cx {
namespace {

constexpr double cellWidth = 15.8, cellHeight = 29, cellPitch = 26.7, slant = 0.085;
constexpr double thickness = 2.7, segmentGap = 0.45;
constexpr QPointF firstCell{lcdRect.left() + 12.5, lcdRect.top() + 12.5};

QPointF cornerOf(int x, int y) {
    return {x * cellWidth / 2, y * cellHeight / 2};
}

/// A bar with pointed ends, which mitre with those of its neighbours.
QPolygonF barShape(QPointF from, QPointF to) {
    const QPointF along = (to - from) / QLineF(from, to).length();
    const QPointF tip = along * thickness / 2;
    const QPointF side(-tip.y(), tip.x());
    from += along * segmentGap;
    to -= along * segmentGap;
    return QPolygonF({from, from + tip + side, to - tip + side, to, to - tip - side, from + tip - side, from});
}

/// A diagonal fills the space between the bars from corner to corner.
QPolygonF diagonalShape(QPointF corner, QPointF centre) {
    const QPointF inward(corner.x() < centre.x() ? 1 : -1, corner.y() < centre.y() ? 1 : -1);
    const QPointF from = corner + inward * (thickness / 2 + 0.2);
    const QPointF to = centre - inward * (thickness / 2 - 0.5);
    const QPointF across(inward.x() * thickness * 0.5, 0);
    const QPointF down(0, inward.y() * thickness * 1.05);
    return QPolygonF({from, from + across, to - down, to, to - across, from + down, from});
}

QPainterPath cellShape(u16 segments, Punctuation punctuation) {
    QPainterPath path;
    for (std::size_t bit = 0; bit < strokes.size(); ++bit) {
        const Stroke& stroke = strokes[bit];
        const QPointF from = cornerOf(stroke.x1, stroke.y1);
        const QPointF to = cornerOf(stroke.x2, stroke.y2);
        if ((segments >> bit & 1) == 0)
            continue;
        const bool diagonal = stroke.x1 != stroke.x2 && stroke.y1 != stroke.y2;
        // The upright bars in the middle reach into the top and bottom ones, so that a T is as tall as an H.
        const QPointF inset(0, stroke.x1 == 1 && stroke.y1 != 1 ? (stroke.y1 - 1) * thickness * 0.4 : 0);
        path.addPolygon(diagonal ? diagonalShape(from, to) : barShape(from + inset, to));
    }
    path.setFillRule(Qt::WindingFill);
    const double x = (cellWidth + cellPitch) / 2;
    if (punctuation != Punctuation::None)
        path.addRoundedRect(boxAround({x, cellHeight - 0.4}, 3.7, 3.7), 1.1, 1.1);
    if (punctuation == Punctuation::Colon)
        path.addRoundedRect(boxAround({x, cellHeight * 0.42}, 3.7, 3.7), 1.1, 1.1);
    if (punctuation == Punctuation::Comma)
        path.addPolygon(
            QPolygonF({{x - 0.7, cellHeight + 1.9}, {x + 1.9, cellHeight + 1.9}, {x - 2, cellHeight + 6.4}}));
    return path;
}

QPainterPath placed(const QPainterPath& cell, std::size_t index) {
    const double x = firstCell.x() + static_cast<double>(index) * cellPitch + slant * cellHeight / 2;
    return QTransform::fromTranslate(x, firstCell.y()).shear(-slant, 0).map(cell);
}

QPainterPath annunciatorShape(std::size_t index) {
    constexpr std::array centres{22.0, 59.0, 90.5, 107.5, 145.0, 176.0, 187.5, 199.0, 210.5, 222.0, 256.0, 303.0};
    const QPointF centre(lcdRect.left() + centres[index], lcdRect.bottom() - 10);
    const std::string_view name = annunciator::names[index];
    return legendPath(toQString(name), boxAround(centre, 7.9 * static_cast<double>(name.size()), 8.2));
}

} // namespace

void paintSegments(QPainter& painter, const hp41::LcdDriver& lcd) {
    constexpr u16 allSegments = 0x3FFF;
    constexpr QColor unlit{0x10, 0x18, 0x08, 7}, shadow{0x10, 0x18, 0x08, 38}, lit{0x17, 0x1B, 0x19};
    const auto show = [&](const QPainterPath& shape) {
        // The crystal floats a little above its reflector.
        painter.fillPath(shape.translated(0.9, 1.2), shadow);
        painter.fillPath(shape, lit);
    };
    for (std::size_t index = 0; index < lcd.cells().size(); ++index) {
        const u16 cell = lcd.cells()[index];
        painter.fillPath(placed(cellShape(allSegments, Punctuation::Colon), index), unlit);
        if (lcd.isOn())
            show(placed(cellShape(segmentsOf(cell), punctuationOf(cell)), index));
    }
    for (std::size_t index = 0; index < annunciator::names.size(); ++index) {
        if (lcd.isOn() && (lcd.annunciators() & 0x800 >> index) != 0)
            show(annunciatorShape(index));
    }
}

} // namespace parlor::hp41cx
