#pragma once

#include <QPainterPath>

class QPainter;

namespace parlor::hp41cx {

/// Lettering as outlines, so that it keeps its place and shape at any size. It is centred on `box`, its capitals are
/// as high as the box, and it is narrowed if need be to fit. The letters x, y and e are italic, and what follows a ^ is
/// raised.
QPainterPath legendPath(const QString& text, const QRectF& box);
void paintLegend(QPainter& painter, const QString& text, const QRectF& box, const QColor& colour);

/// A box of this size around a point.
QRectF boxAround(QPointF centre, double width, double height);

} // namespace parlor::hp41cx
