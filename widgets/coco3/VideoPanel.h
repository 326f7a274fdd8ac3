#pragma once

#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::coco3 {

/// The GIME's mode and palette, and the bits of the text cell under the pointer.
class VideoPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit VideoPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;
    void setPointer(std::optional<QPoint> pixel) override;

private:
    void showCell();

    std::shared_ptr<const Machine> machine_;
    std::optional<QPoint> pointer_;
    QLabel* mode_;
    std::array<QLabel*, 16> swatches_{};
    QLabel* cell_;
};

} // namespace parlor::coco3
