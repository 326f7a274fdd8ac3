#pragma once

#include "games/play/Session.h"
#include "machines/coco3/Launches.h"
#include "tests/machines/assembler/Sources.h"
#include "tests/support/Test.h"

#include <stdexcept>

namespace parlor::test {

/// A file for the CoCo 3, from source.
inline Bytes cocoFile(const std::string& source, std::string_view extension = "bin") {
    const assembler::Program program = assemble6809(source);
    if (!program.errors.empty())
        throw std::logic_error(program.errors.front().text());
    return assembler::Mc6809Backend().encode(program, extension);
}

/// A CoCo 3 with a person at its keys.
struct CocoRig : Session {
    /// Where programs leave their results.
    static constexpr u32 results = 0x3000;

    static const Game& bare() {
        static const Game game = bareMachine(coco3::type());
        return game;
    }

    explicit CocoRig(std::unique_ptr<Machine> machine) : Session(bare(), {}, std::move(machine)) {}

    /// Has run some lines of source for a while. They begin with U at `results`, and end in an endless loop.
    explicit CocoRig(const std::string& lines, int frames = 10)
        : CocoRig(coco3::startProgram(decb::parseBinary(cocoFile(" org $2800\n ldu #$3000\n" + lines + "\n bra *")))) {
        runFrames(frames);
    }

    int byte(u32 address, bool physical = false) const { return machine().peek({address, physical}); }
    int word(u32 address) const { return byte(address) << 8 | byte(address + 1); }
    void poke(u32 address, Bytes bytes, bool physical = false) {
        apply(PokeAction{{address, physical}, std::move(bytes)});
    }

    Bytes resultBytes(u32 count) const {
        Bytes bytes;
        for (u32 at = 0; at < count; ++at)
            bytes.push_back(machine().peek({results + at}));
        return bytes;
    }

    QString row(std::size_t number) const {
        return QString::fromStdString(machine().screenText().at(number)).trimmed();
    }
    QString trouble() const { return QString::fromStdString(machine().trouble()); }
};

} // namespace parlor::test
