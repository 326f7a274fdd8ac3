#pragma once

#include "games/play/Session.h"
#include "machines/core/BasicDialect.h"
#include "tests/support/Test.h"

namespace parlor::test {

/// A C64 or a VIC-20 at its prompt, on a clear screen. Text goes straight into its key queue, which is many times
/// quicker than typing.
class Prompt {
public:
    /// Adds a row for each machine to a test's data.
    static void addMachines();

    /// The machine of the present row.
    Prompt();
    explicit Prompt(std::string_view machine, const Setup& setup = {});

    Session& session() { return session_; }
    const Machine& machine() const { return session_.machine(); }
    const BasicDialect& basic() const { return *machine().type().basic; }

    /// It is waiting for a line, at READY or in INPUT.
    bool idle() const;
    bool awaitIdle(Time patience = 20 * second);
    /// Waits for all but the last of the keys to be taken.
    void queue(std::string_view text);
    /// Clears the screen, enters the lines, and gives what the last of them printed before READY, with single spaces.
    QString answer(const QStringList& lines);
    QString answer(const char* line) { return answer(QStringList(line)); }

    Bytes get(u32 address, std::size_t count) const;
    /// Without spaces at their ends, or empty rows at the end.
    QStringList rows() const;

private:
    Game game_;
    Session session_;
};

} // namespace parlor::test
