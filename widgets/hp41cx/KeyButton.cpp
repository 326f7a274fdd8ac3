#include "widgets/hp41cx/KeyButton.h"

#include "widgets/hp41cx/Artwork.h"

#include <QPainter>

namespace parlor::hp41cx {

KeyButton::KeyButton(KeyFace face, QWidget* parent) : QAbstractButton(parent), face_(std::move(face)) {
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(face_.name);
    QStringList lines{tr("Keyboard: %1").arg(face_.hostKey)};
    if (!face_.gold.isEmpty())
        lines << tr("After the gold key: %1").arg(face_.gold);
    if (!face_.blue.isEmpty())
        lines << tr("In ALPHA: %1").arg(face_.blue);
    setAccessibleDescription(lines.join(". "));
    setToolTip(face_.name + '\n' + lines.join('\n'));
}

void KeyButton::place(const QTransform& transform) {
    transform_ = transform;
    // The halves of a rocker touch, so they leave no margin at the sides.
    const bool rocker = face_.kind == KeyFace::Kind::LeftOfRocker || face_.kind == KeyFace::Kind::RightOfRocker;
    const QRectF area = rocker ? face_.rect.adjusted(0, -4, 0, 4) : face_.rect.adjusted(-6, -8, 13, 8);
    setGeometry(transform.mapRect(area).toAlignedRect());
}

void KeyButton::setHeld(bool held) {
    if (std::exchange(held_, held) != held)
        update();
}

void KeyButton::setMark(char32_t symbol) {
    if (std::exchange(mark_, symbol) != symbol)
        update();
}

void KeyButton::setLit(bool lit) {
    if (std::exchange(lit_, lit) != lit)
        update();
}

void KeyButton::paintOn(QPainter& painter) const {
    paintKey(painter, face_, {.down = looksDown(), .hovered = underMouse()});
    if (mark_ != 0)
        paintOutline(painter, face_);
    if (lit_)
        paintGlow(painter, face_);
    if (mark_ != 0)
        paintBadge(painter, face_, mark_);
}

void KeyButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform_ * QTransform::fromTranslate(-x(), -y()));
    paintOn(painter);
}

} // namespace parlor::hp41cx
