#pragma once

#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

namespace parlor::test {

/// A brisk calculator with the module, played in the words of its manual.
class Calculator : public Rig {
public:
    Calculator() : Rig(Setup{}) {}

    /// Words: a key's name, a gold legend (GTO, LBL, BST, RTN, ASN, CAT, SF, CF, FIX, PI, CLX), digits,
    /// "TEXT" between two presses of ALPHA, or @NAME for XEQ "NAME".
    void play(const QString& words);
    /// Adds the programs of a listing with ';' between its lines, and leaves the pointer at the first.
    void enter(const QString& listing);
    /// Taps a key, without waiting for what it starts.
    void strike(std::string_view key);
    /// The texts that stood for a fifth of a second or more in this time, with '|' between them.
    QString watch(Time duration);

    QString text() const { return QString::fromStdString(shown()); }
};

} // namespace parlor::test
