#include "widgets/hp41cx/Artwork.h"
#include "widgets/hp41cx/Legend.h"

#include <QPainter>

namespace parlor::hp41cx {
namespace {

constexpr QColor goldInk{0xEB, 0xB4, 0x4B};
constexpr QRectF faceRect{15, 15, 370, 706};
constexpr QRectF displayBezel{19, 19, 362, 96};
constexpr QRectF keyboardRect{21, 163, 358, 527};

/// The sides bow out a little.
QPainterPath caseOutline(double inset) {
    const QRectF box = grown(caseRect, -inset);
    const double bow = 5;
    const double radius = 22 - inset / 2;
    const double left = box.left() + bow;
    const double right = box.right() - bow;
    QPainterPath path({left + radius, box.top()});
    path.lineTo(right - radius, box.top());
    path.quadTo(right - 0.5, box.top(), right, box.top() + radius);
    path.quadTo(box.right() + bow, box.center().y(), right, box.bottom() - radius);
    path.quadTo(right - 0.5, box.bottom(), right - radius, box.bottom());
    path.lineTo(left + radius, box.bottom());
    path.quadTo(left + 0.5, box.bottom(), left, box.bottom() - radius);
    path.quadTo(box.left() - bow, box.center().y(), left, box.top() + radius);
    path.quadTo(left + 0.5, box.top(), left + radius, box.top());
    return path;
}

void paintShell(QPainter& painter) {
    for (int ring = 0; ring < 14; ++ring)
        painter.fillPath(caseOutline(ring * -0.7).translated(0, 4), QColor(0, 0, 0, 17 - ring));
    painter.fillPath(caseOutline(0),
                     shaded(caseRect, {{0, 0x5A5854}, {0.03, 0x2B2A29}, {0.97, 0x171616}, {1, 0x050505}}));
    QLinearGradient across(caseRect.topLeft(), caseRect.topRight());
    across.setStops(
        {{0, 0x1A1919}, {0.018, 0x403E3C}, {0.05, 0x2C2B2A}, {0.95, 0x232221}, {0.985, 0x2C2B2A}, {1, 0x101010}});
    painter.fillPath(caseOutline(1.6), across);

    // A thin line of gold runs round the face.
    fillRounded(painter, grown(faceRect, 1.6), 10.5, QColor(0x0A0A0A));
    fillRounded(painter, faceRect, 9,
                shaded(faceRect, {{0, 0xE3CB8E}, {0.35, 0x9C8450}, {0.7, 0xC4AA6C}, {1, 0x8A7444}}));
    fillRounded(painter, grown(faceRect, -1.3), 8, shaded(faceRect, {{0, 0x1C1B1B}, {1, 0x161515}}));

    fillRounded(painter, keyboardRect.translated(0, 1), 5, QColor(255, 255, 255, 26));
    fillRounded(painter, keyboardRect, 5,
                shaded(keyboardRect, {{0, 0x0C0C0C}, {0.008, 0x373533}, {0.5, 0x302E2D}, {1, 0x292827}}));
}

void paintEmptyDisplay(QPainter& painter) {
    fillRounded(painter, displayBezel, 6, shaded(displayBezel, {{0, 0x2A2A2C}, {0.12, 0x0E0E10}, {1, 0x040405}}));
    fillRounded(painter, grown(lcdRect, 1.5).translated(0, 0.5), 5, shaded(lcdRect, {{0, 0x000000}, {1, 0x4A4A48}}));
    fillRounded(painter, lcdRect, 4,
                shaded(lcdRect, {{0, 0x707866}, {0.07, 0xA5AE96}, {0.2, 0xB7C0A7}, {1, 0xC3CAB2}}));
    QLinearGradient sheen(lcdRect.topLeft(), lcdRect.topRight());
    sheen.setStops({{0, QColor(0, 0, 0, 60)},
                    {0.015, QColor(0, 0, 0, 0)},
                    {0.3, QColor(255, 255, 255, 22)},
                    {0.985, QColor(0, 0, 0, 8)},
                    {1, QColor(0, 0, 0, 45)}});
    fillRounded(painter, lcdRect, 4, sheen);
}

void paintNameplate(QPainter& painter) {
    const double middle = (keyboardRect.bottom() + faceRect.bottom()) / 2;
    const QColor silver(0xCFCAC0);
    paintLegend(painter, "P A R L O R", boxAround({81, middle}, 110, 9.5), silver);
    paintLegend(painter, "41CX", boxAround({344, middle}, 50, 12), silver);
    painter.fillRect(QRectF(146, middle - 0.4, 162, 0.8), QColor(0x6F6142));
}

} // namespace

QRectF grown(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

QBrush shaded(const QRectF& rect, std::initializer_list<std::pair<double, QColor>> stops) {
    QLinearGradient gradient(rect.topLeft(), rect.bottomLeft());
    gradient.setStops(stops);
    return gradient;
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(rect, radius, radius);
}

void paintCase(QPainter& painter, const std::vector<KeyFace>& faces) {
    paintShell(painter);
    paintEmptyDisplay(painter);
    paintNameplate(painter);
    for (const KeyFace& face : faces) {
        if (face.kind == KeyFace::Kind::RightOfRocker)
            continue;
        const QRectF hole =
            face.rect.adjusted(0, 0, face.kind == KeyFace::Kind::LeftOfRocker ? face.rect.width() : 0, 0);
        fillRounded(painter, grown(hole, 1.6).translated(0, 0.8), 5, QColor(255, 255, 255, 22));
        fillRounded(painter, grown(hole, 1.6), 5, QColor(0x030303));
        paintLegend(painter, face.gold, boxAround({hole.center().x(), hole.top() - 10.5}, hole.width() + 8, 9.6),
                    goldInk);
    }
}

} // namespace parlor::hp41cx
