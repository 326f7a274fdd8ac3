#pragma once

#include "games/play/Session.h"
#include "machines/commodore/Computer.h"
#include "tests/support/Test.h"

namespace parlor::test {

/// A C64 or a VIC-20 at its prompt, with a person at the keyboard.
class Desk {
public:
    /// Free RAM on both machines.
    static constexpr u16 code = 0x1400, data = 0x1800;

    struct Registers {
        u8 a = 0;
        u8 x = 0;
        u8 y = 0;
        bool carry = false;
    };

    /// Adds a row for each machine to a test's data.
    static void addMachines();
    /// The machine of the present row.
    static const MachineType& presentType();

    explicit Desk(const Setup& setup = {}, const Bytes& disk = {});
    Desk(const MachineType& type, const Setup& setup, const Bytes& disk);
    explicit Desk(const Launch& launch);

    Session& session() { return session_; }
    const Machine& machine() const { return session_.machine(); }
    bool isC64() const { return machine().type().id == "c64"; }
    int columns() const { return isC64() ? 40 : 22; }

    /// Types on the matrix, and waits for the answer.
    void type(std::string_view text);
    void press(HostKey key, int times = 1);
    void put(u32 address, Bytes bytes) { session_.apply(PokeAction{{address}, std::move(bytes)}); }
    Bytes get(u32 address, std::size_t count) const;
    /// Runs machine code from the prompt. Unless it ends in a loop, the prompt then prints READY.
    void execute(Bytes program);
    /// Calls routines in turn, each with its registers, and gives those that each returned.
    std::vector<Registers> call(const std::vector<std::pair<u16, Registers>>& calls);
    /// Clears the screen and prints PETSCII through CHROUT, and then waits for ever.
    void print(std::string_view petscii);

    /// Without the spaces at their ends.
    QStringList rows() const;
    /// All the rows run together, so that it does not matter where lines wrap.
    QString text() const;

private:
    void awaitAnswer();

    Game game_;
    Session session_;
};

/// A program whose one line of BASIC is `line`, followed by `rest`.
cbm::Program basicProgram(u16 address, std::string_view line, const Bytes& rest = {});
/// SYS, and code that stores `mark` at $00FB and returns.
cbm::Program markingProgram(u16 address, u8 mark);

} // namespace parlor::test

#define PARLOR_SHOWS(desk, words) QVERIFY2((desk).text().contains(words), qPrintable((desk).rows().join('\n')))
