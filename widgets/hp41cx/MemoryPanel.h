#pragma once

#include "machines/hp41cx/Memory.h"

#include <QFrame>
#include <memory>

class QLabel;
class QListWidget;

namespace parlor {
class Machine;
}

namespace parlor::hp41cx {

class FlagView;
class ProgramView;

/// What the calculator holds, live: stack, ALPHA, program, registers and flags.
class MemoryPanel : public QFrame {
    Q_OBJECT

public:
    explicit MemoryPanel(QWidget* parent = nullptr);

    void follow(const std::shared_ptr<const Machine>& machine);

signals:
    void pasteXRequested();
    void pasteListingRequested();
    void openRequested();
    void noticed(const QString& text);

private:
    QLayout* makeStack();
    QWidget* makeProgramPage();
    void showRegisters(const Memory& memory);
    void copyX();

    std::shared_ptr<const Machine> machine_;
    /// T, Z, Y, X, LASTX and ALPHA.
    std::vector<QLabel*> stack_;
    ProgramView* program_;
    QListWidget* registers_;
    FlagView* flags_;
    QLabel* room_;
};

} // namespace parlor::hp41cx
