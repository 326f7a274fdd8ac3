#include "widgets/vic20/SoundPanel.h"

#include "machines/vic20/Vic20.h"
#include "widgets/sid/Scope.h"
#include "widgets/sid/VoicesPanel.h"

#include <QLabel>
#include <QVBoxLayout>

namespace parlor::vic20 {

SoundPanel::SoundPanel(QWidget* parent) : InspectorPanel(parent), volume_(new QLabel) {
    constexpr std::array<QRgb, 4> colours{0xFFF0A040, 0xFF60D070, 0xFF60B0F0, 0xFFD080E0};
    setWindowTitle(tr("VIC voices"));
    auto* layout = new QVBoxLayout(this);
    for (std::size_t voice = 0; voice < labels_.size(); ++voice) {
        labels_[voice] = new QLabel;
        labels_[voice]->setObjectName(QStringLiteral("voice%1").arg(voice + 1));
        labels_[voice]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        scopes_[voice] = new sid::Scope(QColor(colours[voice]));
        scopes_[voice]->setAccessibleName(tr("Oscilloscope of voice %1").arg(voice + 1));
        layout->addWidget(labels_[voice]);
        layout->addWidget(scopes_[voice], 1);
    }
    layout->addWidget(volume_);
}

void SoundPanel::setView(const View& view) {
    constexpr int stepsPerWave = 16, enabledBit = 0x80;
    const auto* machine = dynamic_cast<const Vic20*>(view.machine.get());
    if (machine == nullptr)
        return;
    const Mos6560& vic = machine->vic();
    const QStringList names{tr("Bass, $900A"), tr("Alto, $900B"), tr("Soprano, $900C"), tr("Noise, $900D")};
    for (std::size_t voice = 0; voice < labels_.size(); ++voice) {
        const u8 setting = vic.voiceSetting(voice);
        const double hertz =
            vic.standard().clock.hertz() / (stepsPerWave * mos6560::Voices::cyclesPerStep(voice, setting));
        const bool sounds = (setting & enabledBit) != 0;
        const QString state = !sounds ? tr("off")
                              : voice + 1 == labels_.size()
                                  ? tr("on")
                                  : tr("%1 Hz, near %2").arg(qRound(hertz)).arg(sid::noteName(hertz));
        labels_[voice]->setText(tr("%1 = %2: %3").arg(names[static_cast<int>(voice)]).arg(setting).arg(state));
        scopes_[voice]->setDimmed(!sounds);
        scopes_[voice]->append(view.voices[voice]);
    }
    volume_->setText(tr("Volume, in $900E: %1 of 15").arg(vic.volume()));
}

} // namespace parlor::vic20
