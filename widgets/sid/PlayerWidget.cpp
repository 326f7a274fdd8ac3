#include "widgets/sid/PlayerWidget.h"

#include "machines/sid/Player.h"
#include "widgets/core/Labels.h"
#include "widgets/sid/ChipBox.h"
#include "widgets/sid/ExportBar.h"
#include "widgets/sid/TransportButton.h"
#include "widgets/sid/VoicesPanel.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QSlider>

namespace parlor::sid {

namespace {

using Symbol = TransportButton::Symbol;

QLabel* headingLine(const char* name, double sizeFactor, bool bold) {
    QLabel* label = plainLabel({}, sizeFactor, bold);
    label->setObjectName(name);
    label->setWordWrap(false);
    return label;
}

} // namespace

PlayerWidget::PlayerWidget(QWidget* parent)
    : MachineWidget(parent), title_(headingLine("title", 2, true)), credits_(headingLine("credits", 1.15, false)),
      elapsed_(headingLine("elapsed", 2, false)), voices_(new VoicesPanel),
      previous_(new TransportButton(Symbol::Previous, tr("Previous song"), 32)),
      play_(new TransportButton(Symbol::Pause, tr("Pause"), 44)),
      next_(new TransportButton(Symbol::Next, tr("Next song"), 32)), songs_(new QComboBox),
      volume_(new QSlider(Qt::Horizontal)), chip_(new ChipBox), export_(new ExportBar) {
    setAutoFillBackground(true);
    voices_->layout()->setContentsMargins({});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addLayout(makeHeading());
    layout->addLayout(makeTransport());
    layout->addWidget(voices_, 1);
    layout->addLayout(makeFooter());

    connect(voices_, &VoicesPanel::actionRequested, this, &MachineWidget::actionRequested);
    connect(chip_, &ChipBox::actionRequested, this, &MachineWidget::actionRequested);
    connect(export_, &ExportBar::finished, this, &MachineWidget::noticed);
}

QLayout* PlayerWidget::makeHeading() {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    credits_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QGridLayout;
    layout->setVerticalSpacing(0);
    layout->setColumnStretch(0, 1);
    layout->addWidget(title_, 0, 0);
    layout->addWidget(elapsed_, 0, 1);
    layout->addWidget(credits_, 1, 0, 1, 2);
    return layout;
}

QLayout* PlayerWidget::makeTransport() {
    play_->setObjectName(QStringLiteral("play"));
    songs_->setObjectName(QStringLiteral("songs"));
    songs_->setAccessibleName(tr("Song"));
    songs_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    volume_->setRange(0, 100);
    volume_->setSingleStep(5);
    volume_->setMaximumWidth(160);
    volume_->setAccessibleName(tr("Volume"));

    connect(play_, &QToolButton::clicked, this, [this] { emit pauseRequested(!view().paused); });
    connect(previous_, &QToolButton::clicked, this, [this] { chooseSong(std::max(songs_->currentIndex(), 1)); });
    connect(next_, &QToolButton::clicked, this, [this] { chooseSong(songs_->currentIndex() + 2); });
    connect(songs_, &QComboBox::activated, this, [this](int index) { chooseSong(index + 1); });
    connect(volume_, &QSlider::valueChanged, this, &MachineWidget::volumeRequested);

    auto* layout = new QHBoxLayout;
    layout->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{previous_, play_, next_, songs_})
        layout->addWidget(widget);
    layout->addStretch();
    layout->addWidget(new QLabel(tr("Chip")));
    layout->addWidget(chip_);
    layout->addSpacing(12);
    layout->addWidget(new QLabel(tr("Volume")));
    layout->addWidget(volume_, 1);
    return layout;
}

QLayout* PlayerWidget::makeFooter() {
    auto* open = new QPushButton(tr("Open a tune…"));
    connect(open, &QPushButton::clicked, this, &MachineWidget::openRequested);
    auto* layout = new QHBoxLayout;
    layout->addWidget(open);
    layout->addStretch();
    layout->addWidget(export_);
    return layout;
}

void PlayerWidget::chooseSong(int song) {
    emit actionRequested(SettingAction{std::string(songSetting), std::to_string(song)});
    emit pauseRequested(false);
}

void PlayerWidget::keyPressEvent(QKeyEvent* event) {
    const int key = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0 ? 0 : event->key();
    if (key == Qt::Key_Space)
        play_->click();
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        (key == Qt::Key_Left ? previous_ : next_)->click();
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        volume_->triggerAction(key == Qt::Key_Up ? QSlider::SliderSingleStepAdd : QSlider::SliderSingleStepSub);
    else if (key >= Qt::Key_1 && key <= Qt::Key_3)
        voices_->toggleMute(static_cast<std::size_t>(key - Qt::Key_1));
    else
        MachineWidget::keyPressEvent(event);
}

void PlayerWidget::refresh() {
    play_->setSymbol(view().paused ? Symbol::Play : Symbol::Pause, view().paused ? tr("Play") : tr("Pause"));
    if (!volume_->isSliderDown()) {
        const QSignalBlocker quiet(volume_);
        volume_->setValue(options().volumePercent);
    }
    auto player = std::dynamic_pointer_cast<const Player>(view().machine);
    if (!player || player == player_)
        return;
    player_ = std::move(player);
    showTune(*player_);
    voices_->setView(view());
    chip_->follow(*player_);
    export_->setPlayer(player_);
}

void PlayerWidget::showTune(const Player& player) {
    const psid::Tune& tune = player.tune();
    title_->setText(tune.title.empty() ? tr("Untitled") : QString::fromStdString(tune.title));
    QStringList credits{QString::fromStdString(tune.author), QString::fromStdString(tune.released)};
    credits.removeAll(QString());
    credits_->setText(credits.join(QStringLiteral("  ·  ")));
    const Time seconds = player.elapsed() / second;
    elapsed_->setText(QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));

    if (songs_->count() != tune.songs) {
        songs_->clear();
        for (int song = 1; song <= tune.songs; ++song)
            songs_->addItem(tr("Song %1 of %2").arg(song).arg(tune.songs));
    }
    if (!songs_->view()->isVisible())
        songs_->setCurrentIndex(player.song() - 1);
    previous_->setSymbol(Symbol::Previous, player.song() == 1 ? tr("Start again") : tr("Previous song"));
    next_->setEnabled(player.song() < tune.songs);
}

} // namespace parlor::sid
