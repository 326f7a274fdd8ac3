#pragma once

#include "machines/formats/focal/Program.h"
#include "machines/hp41cx/Memory.h"

#include <QMenu>

namespace parlor::hp41cx {

/// The programs in the calculator, each to be saved as a file or copied as a listing.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    using QMenu::QMenu;

    void listPrograms(const Memory& memory);
    /// Writes a listing if the name ends in .txt, and otherwise a RAW file.
    void exportProgram(const focal::Program& program, const QString& path);

signals:
    void noticed(const QString& text);

private:
    void askWhereToExport(const focal::Program& program);
};

} // namespace parlor::hp41cx
