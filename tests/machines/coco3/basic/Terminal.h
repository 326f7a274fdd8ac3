#pragma once

#include "games/play/script/Script.h"
#include "tests/support/Test.h"

namespace parlor::test {

/// A bare CoCo 3 at its prompt, played by the script language.
class Terminal {
public:
    Terminal();

    void script(const std::string& line) { script_.run(line); }
    /// Types a line and waits. One that begins with ~ is a line of script.
    void enter(const std::string& line, double seconds = 0.3);
    /// The rows without the cursor, blanks at the right, or empty rows at the bottom.
    QStringList screen();
    /// Enters the lines, which `|` parts. Gives what the last printed before OK, with `|` between its rows.
    QString answer(const QString& lines, double seconds = 1);

    Session& session() { return script_.session(); }
    Bytes peek(Address address, u32 count);
    u32 word(u32 address);

private:
    Script script_;
};

} // namespace parlor::test
