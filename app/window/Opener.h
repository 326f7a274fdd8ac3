#pragma once

#include "app/play/Suite.h"

#include <QCoreApplication>

namespace parlor {

/// Opens files: picks the machine by content, and asks where there is more than one way. Throws BadInput.
class Opener {
    Q_DECLARE_TR_FUNCTIONS(Opener)

public:
    static constexpr int mostRecentFiles = 8;

    Opener(Suite& suite, QWidget& window) : suite_(suite), window_(window) {}

    void browse();
    /// `given` holds ROMs from the command line, for whichever machine the file turns out to need.
    void open(const QString& path, const Setup& given = {});
    /// Adds a game's program to the continuous memory of its machine.
    void copyIntoMachine(const Game& game);
    void watchStoredReplay(const QString& name);

private:
    std::optional<Launch> choose(const QString& fileName, const std::vector<Launch>& launches);

    Suite& suite_;
    QWidget& window_;
};

} // namespace parlor
