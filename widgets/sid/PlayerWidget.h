#pragma once

#include "widgets/core/MachineWidget.h"

class QComboBox;
class QLabel;
class QSlider;

namespace parlor::sid {

class ChipBox;
class ExportBar;
class Player;
class TransportButton;
class VoicesPanel;

/// The SID player: what is playing, its three voices, and the controls.
class PlayerWidget : public MachineWidget {
    Q_OBJECT

public:
    explicit PlayerWidget(QWidget* parent = nullptr);

    QSize sizeHint() const override { return {768, 544}; }
    bool wantsVoices() const override { return true; }

protected:
    void refresh() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeHeading();
    QLayout* makeTransport();
    QLayout* makeFooter();
    void showTune(const Player& player);
    void chooseSong(int song);

    /// What the voices last saw, so that a change of options does not show them the same samples twice.
    std::shared_ptr<const Player> player_;
    QLabel* title_;
    QLabel* credits_;
    QLabel* elapsed_;
    VoicesPanel* voices_;
    TransportButton* previous_;
    TransportButton* play_;
    TransportButton* next_;
    QComboBox* songs_;
    QSlider* volume_;
    ChipBox* chip_;
    ExportBar* export_;
};

} // namespace parlor::sid
