#pragma once

#include "widgets/hp41cx/Layout.h"

#include <QAbstractButton>

namespace parlor::hp41cx {

/// One key of the faceplate. It is a widget of its own for the sake of tooltips and screen readers.
class KeyButton : public QAbstractButton {
    Q_OBJECT

public:
    KeyButton(KeyFace face, QWidget* parent);

    const KeyFace& face() const { return face_; }
    /// From the faceplate's units to the parent's pixels.
    void place(const QTransform& transform);
    /// The machine has this key down, whoever pressed it.
    void setHeld(bool held);
    bool looksDown() const { return held_ || isDown(); }
    /// The guide's symbol, or 0.
    void setMark(char32_t symbol);
    char32_t mark() const { return mark_; }
    void setLit(bool lit);
    bool isLit() const { return lit_; }

    /// In the faceplate's units.
    void paintOn(QPainter& painter) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KeyFace face_;
    QTransform transform_;
    bool held_ = false;
    bool lit_ = false;
    char32_t mark_ = 0;
};

} // namespace parlor::hp41cx
