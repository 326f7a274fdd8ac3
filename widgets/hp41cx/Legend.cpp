#include "widgets/hp41cx/Legend.h"

#include <QFontMetricsF>
#include <QHash>
#include <QPainter>

namespace parlor::hp41cx {
namespace {

/// Legends are drawn with capitals this high, standing on y = 0, and scaled afterwards.
constexpr double capitals = 100;
constexpr double letterGap = 13;

using Polyline = QList<QPointF>;

QPainterPath outlined(std::initializer_list<Polyline> lines, double width = 15) {
    QPainterPath path;
    for (const Polyline& line : lines)
        path.addPolygon(line);
    return QPainterPathStroker(QPen(Qt::black, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)).createStroke(path);
}

QPainterPath arrow(double degrees) {
    QPainterPath path;
    path.addPolygon(Polyline{{-50, -11}, {2, -11}, {2, -36}, {50, 0}, {2, 36}, {2, 11}, {-50, 11}, {-50, -11}});
    return QTransform::fromTranslate(0, -capitals / 2).rotate(degrees).map(path);
}

QPainterPath glyph(QChar character) {
    QFont font;
    font.setFamilies({"Helvetica", "Nimbus Sans", "Liberation Sans", "Arial", "DejaVu Sans"});
    font.setPixelSize(140);
    font.setBold(true);
    font.setHintingPreference(QFont::PreferNoHinting);
    QPainterPath capital;
    capital.addText(0, 0, font, "H");
    font.setItalic(QStringLiteral("xye").contains(character));
    QPainterPath path;
    path.addText(0, 0, font, character);
    const double scale = capitals / std::max(capital.boundingRect().height(), 1.0);
    return QTransform::fromScale(scale, scale).map(path);
}

/// Fonts draw their symbols too thin for a key, or lack them.
QPainterPath shapeOf(QChar character) {
    switch (character.unicode()) {
    case u'→': return arrow(0);
    case u'↓': return arrow(90);
    case u'←': return arrow(180);
    case u'↑': return arrow(270);
    case u'≷': return outlined({Polyline{{0, -100}, {50, -78}, {0, -56}}, Polyline{{56, -44}, {6, -22}, {56, 0}}}, 13);
    case u'√': return outlined({Polyline{{0, -44}, {16, -52}, {36, -12}, {62, -104}, {150, -104}}}, 12);
    case u'✓': return outlined({Polyline{{0, -48}, {32, -16}, {92, -88}}}, 24);
    case u'Σ': return outlined({Polyline{{76, -92}, {12, -92}, {46, -50}, {12, -8}, {76, -8}}}, 16);
    case u'−': return outlined({Polyline{{0, -50}, {76, -50}}}, 17);
    case u'+': return outlined({Polyline{{0, -50}, {80, -50}}, Polyline{{40, -90}, {40, -10}}}, 17);
    case u'×': return outlined({Polyline{{0, -82}, {64, -18}}, Polyline{{64, -82}, {0, -18}}}, 17);
    case u'÷':
        return outlined({Polyline{{0, -50}, {84, -50}}, Polyline{{33, -82}, {51, -82}}, Polyline{{33, -18}, {51, -18}}},
                        17);
    case u'•': {
        QPainterPath dot;
        dot.addEllipse(QPointF(0, -50), 16, 16);
        return dot;
    }
    default: return glyph(character);
    }
}

QPainterPath composed(const QString& text) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    QTransform style;
    double x = 0;
    for (const QChar character : text) {
        if (character == '^') {
            style = QTransform::fromTranslate(0, -46).scale(0.72, 0.72);
        } else if (character == ' ') {
            x += 3 * letterGap;
        } else {
            const QPainterPath shape = style.map(shapeOf(character));
            const QRectF bounds = shape.boundingRect();
            path.addPath(shape.translated(x - bounds.left(), 0));
            // The root sign reaches over what follows.
            x += character == u'√' ? 72 : bounds.width() + letterGap;
        }
    }
    return path;
}

} // namespace

QRectF boxAround(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

QPainterPath legendPath(const QString& text, const QRectF& box) {
    static QHash<QString, QPainterPath> known;
    if (!known.contains(text))
        known.insert(text, composed(text));
    const QPainterPath path = known.value(text);
    const QRectF bounds = path.boundingRect();
    const double scale = box.height() / capitals;
    return QTransform::fromTranslate(box.center().x(), box.bottom())
        .scale(std::min(scale, box.width() / std::max(bounds.width(), 1.0)), scale)
        .translate(-bounds.center().x(), 0)
        .map(path);
}

void paintLegend(QPainter& painter, const QString& text, const QRectF& box, const QColor& colour) {
    painter.fillPath(legendPath(text, box), colour);
}

} // namespace parlor::hp41cx
