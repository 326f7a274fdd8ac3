#include "widgets/sid/TransportButton.h"

#include <QPainter>

namespace parlor::sid {

TransportButton::TransportButton(Symbol symbol, const QString& name, int side) : symbol_(symbol) {
    setFixedSize(side, side);
    setSymbol(symbol, name);
}

void TransportButton::setSymbol(Symbol symbol, const QString& name) {
    if (name == accessibleName())
        return;
    symbol_ = symbol;
    setAccessibleName(name);
    setToolTip(name);
    update();
}

void TransportButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().buttonText());
    painter.translate(QRectF(rect()).center());
    const double unit = height() / 4.8;
    painter.scale(symbol_ == Symbol::Previous ? -unit : unit, unit);
    if (symbol_ == Symbol::Pause) {
        painter.drawRect(QRectF(-0.85, -1, 0.6, 2));
        painter.drawRect(QRectF(0.25, -1, 0.6, 2));
    } else if (symbol_ == Symbol::Play) {
        painter.drawPolygon(QPolygonF({{-0.7, -1}, {1.1, 0}, {-0.7, 1}}));
    } else {
        painter.drawPolygon(QPolygonF({{-1, -1}, {0.6, 0}, {-1, 1}}));
        painter.drawRect(QRectF(0.6, -1, 0.4, 2));
    }
}

} // namespace parlor::sid
