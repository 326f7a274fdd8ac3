#pragma once

#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::c64 {

/// The VIC-II's eight sprites, enlarged, each with its position, its colour and what it touches.
class SpritesPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit SpritesPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;

private:
    struct Card {
        QLabel* picture = nullptr;
        QLabel* details = nullptr;
    };

    std::array<Card, 8> cards_;
    QLabel* latches_;
};

} // namespace parlor::c64
