#pragma once

#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::sid {
class Scope;
}

namespace parlor::vic20 {

/// The VIC's four voices: each one's register, the pitch that it comes to, and its waveform.
class SoundPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit SoundPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;
    bool wantsVoices() const override { return true; }

private:
    std::array<QLabel*, 4> labels_{};
    std::array<sid::Scope*, 4> scopes_{};
    QLabel* volume_;
};

} // namespace parlor::vic20
