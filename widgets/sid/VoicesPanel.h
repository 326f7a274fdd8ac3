#pragma once

#include "machines/chips/mos6581/Mos6581.h"
#include "widgets/core/InspectorPanel.h"

class QLabel;
class QToolButton;

namespace parlor::sid {

class Scope;

/// The SID's three voices, of a C64 or of the SID player: each with its oscilloscope, its note and a mute switch.
class VoicesPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit VoicesPanel(Qt::Orientation orientation = Qt::Vertical, QWidget* parent = nullptr);

    void setView(const View& view) override;
    bool wantsVoices() const override { return true; }
    void toggleMute(std::size_t voice);

private:
    struct Strip {
        QLabel* note = nullptr;
        QLabel* details = nullptr;
        QToolButton* mute = nullptr;
        Scope* scope = nullptr;
    };

    QLayout* makeStrip(std::size_t voice);
    static QString detailsOf(const Mos6581::VoiceView& voice);

    std::array<Strip, Mos6581::voiceCount> strips_;
};

/// The nearest note of the tempered scale, such as "C♯4". Empty below hearing.
QString noteName(double hertz);

} // namespace parlor::sid
