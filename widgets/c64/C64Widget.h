#pragma once

#include "widgets/screen/ScreenWidget.h"

class QToolButton;

namespace parlor::sid {
class ChipBox;
class VoicesPanel;
} // namespace parlor::sid

namespace parlor::c64 {

/// The C64's television, with a drawer below it that shows the SID.
class C64Widget : public ScreenWidget {
    Q_OBJECT

public:
    explicit C64Widget(QWidget* parent = nullptr);

    bool wantsVoices() const override;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeDrawer();

    QWidget* drawer_;
    QToolButton* handle_;
    sid::ChipBox* chip_;
    sid::VoicesPanel* voices_;
    /// What the voices last saw, so that new advice does not show them the same samples twice.
    std::shared_ptr<const Machine> heard_;
};

} // namespace parlor::c64
