#pragma once

#include "machines/hp41cx/Hp41cx.h"

namespace parlor::test {

/// Adds the system that $PARLOR_HP41_SYSTEM names, if it names one.
Setup withChosenSystem(Setup setup);

/// A cleared calculator on a test bench: MEMORY LOST, then one back arrow.
/// If $PARLOR_HP41_SYSTEM names a file, it runs that: a freshly assembled system.rom, or an owner's .mod.
class Rig {
public:
    /// At the authentic speed and without the module, as the reference cases were recorded.
    Rig();
    explicit Rig(Setup setup);

    hp41cx::Hp41cx machine;
    /// Collects the sound of run() and finish().
    Output output;

    /// Taps keys by name, with spaces between them.
    void keys(std::string_view names);
    /// Types text as the host's keyboard would.
    void type(std::string_view text);
    /// Puts a text into ALPHA by the keys.
    void alpha(std::string_view text);
    /// XEQ, ALPHA, the name, ALPHA.
    void execute(std::string_view name);
    /// Goes through words with spaces between them. A number is pushed, 'TEXT' is put into ALPHA, @NAME is a key, and
    /// anything else is executed.
    void perform(std::string_view words);
    void setKey(std::string_view name, bool down);
    void run(Time duration);
    /// Runs until the calculator is idle or off, through any wait for a key, for `limit` at most.
    void finish(Time limit = 600 * second);

    /// Makes these bytes the only programs, with the pointer at line 00 of the first.
    void load(ByteView programs);
    void setFlag(int number, bool on);
    /// A register, by address, as a Value ("-1.234567890E+05" or "a:" and twelve digits).
    std::string value(std::size_t address) const { return hp41cx::valueText(machine.memory().read(address)); }
    void setValue(std::size_t address, std::string_view value);
    void setNumber(std::size_t address, double number);
    double number(std::size_t address) const { return std::stod(value(address)); }
    double x() const { return number(hp41cx::reg::x); }
    /// The address of a data register.
    std::size_t data(std::size_t number) const { return machine.memory().firstDataRegister() + number; }

    /// The display, without the blanks at its ends.
    std::string shown() const;
    std::string alphaText() const { return std::string(asText(machine.memory().alpha())); }
};

} // namespace parlor::test
