#include "app/dialogs/KeyButton.h"

#include "app/input/HostKeyboard.h"

#include <QKeyEvent>

namespace parlor {

KeyButton::KeyButton(QWidget* parent) : QPushButton(parent) {
    setCheckable(true);
    setAutoDefault(false);
    connect(this, &QPushButton::toggled, this, &KeyButton::showState);
}

void KeyButton::setBinding(const KeyBinding& binding) {
    binding_ = binding;
    showState();
}

void KeyButton::showState() {
    setText(isChecked() ? tr("Press…") : binding_.label().replace('&', "&&"));
    setAccessibleDescription(text());
}

bool KeyButton::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        setChecked(false);
    if (event->type() != QEvent::KeyPress || !isChecked())
        return QPushButton::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    if (HostKeyboard::isReserved(key->key())) {
        setText(tr("In use"));
        return true;
    }
    setChecked(false);
    if (key->key() != Qt::Key_Escape)
        emit bound({key->key(), static_cast<int>(key->nativeScanCode())});
    return true;
}

} // namespace parlor
