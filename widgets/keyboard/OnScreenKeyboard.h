#pragma once

#include "machines/core/MachineType.h"

#include <QWidget>

class QPushButton;

namespace parlor {

/// A machine's own keyboard, for the keys that a PC lacks. A modifier stays down until the next key has been let go.
class OnScreenKeyboard : public QWidget {
    Q_OBJECT

public:
    explicit OnScreenKeyboard(const MachineType& type, QWidget* parent = nullptr);

signals:
    void keyChanged(int code, bool down);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QPushButton* makeKey(const Key& key);
    void releaseModifiers();

    QList<QPushButton*> modifiers_;
};

} // namespace parlor
