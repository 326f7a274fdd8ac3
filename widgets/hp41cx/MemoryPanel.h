#pragma once

#include "machines/formats/focal/Program.h"
#include "machines/hp41cx/Memory.h"

#include <QFrame>
#include <memory>

class QLabel;
class QListWidget;
class QMenu;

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
    /// Writes a listing if the name ends in .txt, and otherwise a RAW file.
    void exportProgram(const focal::Program& program, const QString& path);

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
    void listProgramsIn(QMenu* menu);
    void askWhereToExport(const focal::Program& program);

    std::shared_ptr<const Machine> machine_;
    /// T, Z, Y, X, LASTX and ALPHA.
    std::vector<QLabel*> stack_;
    ProgramView* program_;
    QListWidget* registers_;
    FlagView* flags_;
    QLabel* room_;
};

} // namespace parlor::hp41cx
