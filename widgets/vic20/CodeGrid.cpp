#include "widgets/vic20/CodeGrid.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlor::vic20 {

CodeGrid::CodeGrid(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAccessibleName(tr("Screen codes"));
}

void CodeGrid::setCells(int columns, std::vector<Cell> cells) {
    columns = std::max(columns, 1);
    if (columns == columns_ && cells == cells_)
        return;
    columns_ = columns;
    cells_ = std::move(cells);
    if (chosen_ >= std::ssize(cells_))
        chosen_ = 0;
    update();
}

void CodeGrid::choose(int index) {
    if (index == chosen_ || index < 0 || index >= std::ssize(cells_))
        return;
    chosen_ = index;
    update();
    emit chosenChanged();
}

QSizeF CodeGrid::cellSize() const {
    const int rows = std::max(static_cast<int>(cells_.size()) / columns_, 1);
    return {static_cast<double>(width()) / columns_, static_cast<double>(height()) / rows};
}

void CodeGrid::paintEvent(QPaintEvent* /*event*/) {
    constexpr int space = 32;
    constexpr double underline = 2;
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QSizeF size = cellSize();
    QFont digits = font();
    digits.setPixelSize(std::clamp(static_cast<int>(std::min(size.width() / 2.05, size.height() - underline)), 1, 16));
    painter.setFont(digits);
    for (int index = 0; index < std::ssize(cells_); ++index) {
        const Cell& cell = cells_[static_cast<std::size_t>(index)];
        const int row = index / columns_;
        const QRectF box(QPointF(index % columns_ * size.width(), row * size.height()), size);
        if (index == chosen_)
            painter.fillRect(box, palette().highlight());
        // Spaces fade, so that the picture shows through the numbers.
        QColor ink = palette().color(index == chosen_ ? QPalette::HighlightedText : QPalette::Text);
        if (cell.code != space)
            painter.fillRect(box.adjusted(1, box.height() - underline, -1, 0), QColor(cell.colour));
        else if (index != chosen_)
            ink.setAlpha(60);
        painter.setPen(ink);
        painter.drawText(box.adjusted(0, 0, 0, -underline), Qt::AlignCenter | Qt::TextDontClip,
                         QString::number(cell.code));
    }
}

void CodeGrid::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: return choose(chosen_ - 1);
    case Qt::Key_Right: return choose(chosen_ + 1);
    case Qt::Key_Up: return choose(chosen_ - columns_);
    case Qt::Key_Down: return choose(chosen_ + columns_);
    default: QWidget::keyPressEvent(event);
    }
}

void CodeGrid::mouseMoveEvent(QMouseEvent* event) {
    if (!rect().contains(event->pos()))
        return;
    const QSizeF size = cellSize();
    choose(static_cast<int>(event->position().y() / size.height()) * columns_ +
           static_cast<int>(event->position().x() / size.width()));
}

} // namespace parlor::vic20
