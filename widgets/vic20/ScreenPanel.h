#pragma once

#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::vic20 {

class CodeGrid;
class Vic20;

/// Shows how the VIC makes its picture: the screen codes, and for one cell its addresses and its eight-pixel rows.
class ScreenPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit ScreenPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;
    void setPointer(std::optional<QPoint> pixel) override;

private:
    void describeCell();

    std::shared_ptr<const Vic20> machine_;
    CodeGrid* grid_;
    QLabel* glyph_;
    QLabel* details_;
};

} // namespace parlor::vic20
