#pragma once

#include "games/jigsaw/Status.h"
#include "games/play/Session.h"
#include "machines/hp41cx/Hp41cx.h"
#include "tests/support/Test.h"

namespace parlor::test {

/// Someone at JIGSAW. With $PARLOR_HP41_SYSTEM they play on an owner's ROMs.
class Player : public Session {
public:
    explicit Player(Settings settings = {{"mode", "numeric"}, {"timeout", "40"}}, std::optional<u32> seed = 1);
    /// On a calculator that holds the program.
    explicit Player(const hp41cx::Hp41cx& calculator);

    const hp41cx::Hp41cx& calculator() const { return hp41cx::calculator(machine()); }
    jigsaw::Status status() const { return jigsaw::statusOf(machine()); }
    /// The display, without the blank cell between two colons.
    QString shown() const;
    /// The annunciators of flags 0 to 4 that are lit.
    QString litFlags() const;
    /// Flags 0 to 43.
    u64 flags() const { return calculator().memory().read(hp41cx::reg::d) >> 12; }

    /// Taps keys by name, with spaces between them.
    void keys(const QString& names);
    /// Presses and releases host keys all at once, as a very fast typist would.
    void typeAhead(std::u32string_view hostKeys);
    /// Runs until something holds, and says how long that took; `never` if it did not within the limit.
    Time timeUntil(const std::function<bool()>& holds, Time limit = 500 * second);
    /// Puts a board of letters or digits in play.
    void arrange(std::string_view board);
    void solve();
};

} // namespace parlor::test
