#pragma once

#include "machines/chips/gime/Registers.h"
#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::coco3 {

/// The MMU's eight slots, drawn against the 64 physical pages. A page that has just left a slot glows for a while.
class PagingPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit PagingPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;
    QRectF pageRect(int page) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Slot {
        int page = 0;
        bool showsRom = false;
        int formerPage = 0;
        /// From 1, as the former page leaves, down to 0.
        double glow = 0;
        bool operator==(const Slot&) const = default;
    };

    QRectF slotRect(int slot) const;
    void paintPage(QPainter& painter, int page) const;

    std::array<Slot, gime::slotCount> slots_{};
    /// The pages that the screen is fetched from.
    std::pair<int, int> screenPages_{-1, -1};
    QWidget* chart_;
    QLabel* caption_;
};

} // namespace parlor::coco3
