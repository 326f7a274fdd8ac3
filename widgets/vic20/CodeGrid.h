#pragma once

#include <QWidget>
#include <vector>

namespace parlor::vic20 {

/// The screen's memory as a table of numbers, each underlined in its cell's colour. Arrow keys and the mouse choose
/// one.
class CodeGrid : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        int code = 0;
        QRgb colour = 0;
        bool operator==(const Cell&) const = default;
    };

    explicit CodeGrid(QWidget* parent = nullptr);

    void setCells(int columns, std::vector<Cell> cells);
    /// Counted row by row. One that is not on the screen is ignored.
    void choose(int index);
    int chosen() const { return chosen_; }

    QSize sizeHint() const override { return {460, 340}; }
    QSize minimumSizeHint() const override { return {290, 200}; }

signals:
    void chosenChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QSizeF cellSize() const;

    int columns_ = 1;
    std::vector<Cell> cells_;
    int chosen_ = 0;
};

} // namespace parlor::vic20
