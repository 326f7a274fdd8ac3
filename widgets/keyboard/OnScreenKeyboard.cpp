#include "widgets/keyboard/OnScreenKeyboard.h"

#include "widgets/core/Translate.h"

#include <QBoxLayout>
#include <QPushButton>

namespace parlor {

OnScreenKeyboard::OnScreenKeyboard(const MachineType& type, QWidget* parent) : QWidget(parent) {
    constexpr int spacing = 2, stretchPerKey = 20, widest = 980;
    setAccessibleName(tr("On-screen keyboard"));
    setMaximumWidth(widest);
    std::map<int, std::vector<const Key*>> rows;
    std::map<int, double> widths;
    double longest = 0;
    for (const Key& key : type.keys) {
        if (key.label.empty())
            continue;
        rows[key.row].push_back(&key);
        longest = std::max(longest, widths[key.row] += key.width);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing);
    layout->setContentsMargins(6, 4, 6, 4);
    for (const auto& [number, keys] : rows) {
        auto* row = new QHBoxLayout;
        const int margin = qRound((longest - widths[number]) * stretchPerKey / 2);
        row->addStretch(margin);
        for (const Key* key : keys)
            row->addWidget(makeKey(*key), qRound(key->width * stretchPerKey));
        row->addStretch(margin);
        layout->addLayout(row);
    }
}

QPushButton* OnScreenKeyboard::makeKey(const Key& key) {
    auto* button = new QPushButton(toQString(key.label).replace('&', "&&").replace('\n', ' '));
    button->setObjectName(toQString(key.names.front()));
    button->setAccessibleName(toQString(key.names.front()));
    button->setToolTip(toQString(key.names.front()));
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the host's keyboard with the machine
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(key.modifier);
    if (key.label.size() > 3) {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.8);
        button->setFont(small);
    }
    button->setFixedHeight(fontMetrics().height() * 7 / 4);

    const int code = key.code;
    if (key.modifier) {
        modifiers_ << button;
        connect(button, &QPushButton::toggled, this, [this, code](bool down) { emit keyChanged(code, down); });
    } else {
        connect(button, &QPushButton::pressed, this, [this, code] { emit keyChanged(code, true); });
        connect(button, &QPushButton::released, this, [this, code] {
            emit keyChanged(code, false);
            releaseModifiers();
        });
    }
    return button;
}

void OnScreenKeyboard::releaseModifiers() {
    for (QPushButton* modifier : std::as_const(modifiers_))
        modifier->setChecked(false);
}

void OnScreenKeyboard::hideEvent(QHideEvent* /*event*/) {
    releaseModifiers();
}

} // namespace parlor
