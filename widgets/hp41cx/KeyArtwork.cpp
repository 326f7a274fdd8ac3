#include "widgets/hp41cx/Artwork.h"
#include "widgets/hp41cx/Legend.h"

#include <QPainter>

namespace parlor::hp41cx {
namespace {

constexpr QColor whiteInk{0xF4, 0xF1, 0xE8}, blueInk{0x62, 0xB8, 0xEE};
constexpr QColor blackPlastic{0x26, 0x26, 0x28}, goldPlastic{0xDE, 0xA3, 0x35}, rockerPlastic{0x39, 0x39, 0x3B};
/// The top of a key, behind its sloped front.
constexpr double topDepth = 25.5;
constexpr double badgeRadius = 10;

/// The plastic in more light, or in less.
QColor inLight(const QColor& plastic, double amount) {
    const auto channel = [&](int value) { return qBound(0, qRound(value + amount * (34 + value * 0.12)), 255); };
    return {channel(plastic.red()), channel(plastic.green()), channel(plastic.blue())};
}

double brightness(KeyLook look) {
    return look.down ? -0.42 : (look.hovered ? 0.3 : 0);
}

void paintRocker(QPainter& painter, const KeyFace& face, KeyLook look) {
    const bool left = face.kind == KeyFace::Kind::LeftOfRocker;
    const double light = brightness(look);
    const QRectF half = face.rect.translated(0, look.down ? 1 : 0);
    // One bar, pivoted in the middle: each half is the rounded end of it.
    painter.save();
    painter.setClipRect(half.adjusted(left ? -1 : 0.4, -1, left ? -0.4 : 1, 1));
    const QRectF bar = half.adjusted(left ? 0 : -8, 0, left ? 8 : 0, 0);
    fillRounded(painter, bar, 3.6,
                shaded(bar, {{0, inLight(rockerPlastic, light + 1.5)},
                             {0.08, inLight(rockerPlastic, light + 0.3)},
                             {0.8, inLight(rockerPlastic, light - 0.35)},
                             {1, inLight(rockerPlastic, light - 1.2)}}));
    QLinearGradient dip(left ? half.topLeft() : half.topRight(), left ? half.topRight() : half.topLeft());
    dip.setStops({{0, QColor(255, 255, 255, look.down ? 0 : 14)}, {0.5, QColor(0, 0, 0, 0)}, {1, QColor(0, 0, 0, 70)}});
    fillRounded(painter, bar, 3.6, dip);
    painter.restore();
    paintLegend(painter, face.white, boxAround(half.center() - QPointF(0, 0.5), half.width() - 14, 9.8), whiteInk);
}

double whiteHeight(const KeyFace& face) {
    const bool figure = face.white.size() == 1;
    return figure ? 14.5 : 11.6;
}

} // namespace

void paintKey(QPainter& painter, const KeyFace& face, KeyLook look) {
    if (face.kind == KeyFace::Kind::LeftOfRocker || face.kind == KeyFace::Kind::RightOfRocker) {
        paintRocker(painter, face, look);
        return;
    }
    const QColor plastic = face.kind == KeyFace::Kind::GoldKey ? goldPlastic : blackPlastic;
    const double light = brightness(look);
    const auto tone = [&](double amount) { return inLight(plastic, light + amount); };
    // A key is hinged at its front, so the top sinks and the slope foreshortens.
    const double sink = look.down ? 2.6 : 0;
    const QRectF body = face.rect.adjusted(0, sink, 0, 0);
    const QRectF top(body.left() + 1.8, body.top() + 0.6, body.width() - 3.6, topDepth - 0.6 - sink * 0.35);
    if (!look.down) {
        for (const double drop : {1.5, 3.0, 4.5})
            fillRounded(painter, grown(body, 0.8).translated(0, drop), 5, QColor(0, 0, 0, 34));
    }
    fillRounded(painter, body, 3.8, shaded(body, {{0, tone(0.2)}, {0.6, tone(-0.35)}, {1, tone(-0.85)}}));

    QPainterPath slope(top.bottomLeft() - QPointF(0, 2));
    slope.lineTo(top.bottomRight() - QPointF(0, 2));
    slope.lineTo(body.right() - 0.7, body.bottom() - 3.5);
    slope.quadTo(body.bottomRight() - QPointF(0.7, 0.7), body.bottomRight() - QPointF(4, 0.7));
    slope.lineTo(body.left() + 4, body.bottom() - 0.7);
    slope.quadTo(body.bottomLeft() + QPointF(0.7, -0.7), body.bottomLeft() + QPointF(0.7, -3.5));
    const QRectF front(body.left(), top.bottom(), body.width(), body.bottom() - top.bottom());
    painter.fillPath(slope, shaded(front, {{0, tone(-0.62)}, {0.25, tone(-0.42)}, {0.88, tone(-0.2)}, {1, tone(0.1)}}));

    fillRounded(
        painter, top, 2.8,
        shaded(top, {{0, tone(1.9)}, {0.06, tone(0.85)}, {0.55, tone(0.42)}, {0.93, tone(0.25)}, {1, tone(1.2)}}));
    paintLegend(painter, face.white, boxAround(top.center(), top.width() - 8, whiteHeight(face)), whiteInk);
    const double blueHeight = front.height() * (face.blue == "," ? 0.95 : 0.56);
    const QPointF blueCentre = front.center() - QPointF(0, face.blue == "," ? 6.5 : 0.2);
    paintLegend(painter, face.blue, boxAround(blueCentre, front.width() - 10, blueHeight), blueInk);
}

void paintOutline(QPainter& painter, const KeyFace& face) {
    painter.setPen(QPen(guideColour, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(grown(face.rect, 2.2), 5.5, 5.5);
}

void paintBadge(QPainter& painter, const KeyFace& face, char32_t symbol) {
    const QPointF centre(face.rect.right() + 1.5, face.rect.bottom() - badgeRadius + 4);
    painter.setPen(QPen(QColor(0x0B0B0B), 1.2));
    painter.setBrush(guideColour);
    painter.drawEllipse(centre, badgeRadius, badgeRadius);
    const double size = symbol >= U'←' && symbol <= U'↓' ? 13 : 10.5;
    paintLegend(painter, QString::fromUcs4(&symbol, 1), boxAround(centre, 14, size), Qt::white);
}

void paintGlow(QPainter& painter, const KeyFace& face) {
    painter.setBrush(Qt::NoBrush);
    QColor glow = coachColour;
    for (const auto& [width, alpha] : {std::pair(7.5, 45), std::pair(5.2, 90), std::pair(2.8, 255)}) {
        glow.setAlpha(alpha);
        painter.setPen(QPen(glow, width));
        painter.drawRoundedRect(grown(face.rect, 2.2), 5.5, 5.5);
    }
}

} // namespace parlor::hp41cx
