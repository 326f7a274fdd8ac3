#pragma once

#include "machines/core/Archive.h"
#include "machines/core/Input.h"
#include "machines/core/Keys.h"
#include "machines/core/Output.h"

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>

namespace parlor {

using Json = nlohmann::json;
struct MachineType;
class Symbols;

/// A CPU register, as the inspector shows it.
struct Register {
    std::string name;
    std::string value;
};

struct Instruction {
    std::string text;
    /// In units of the program counter.
    u32 length = 1;
    /// Its bytes or words, in hexadecimal.
    std::string code;
    /// The address that it refers to, which the inspector shows by name.
    std::optional<u32> target;
};

/// A whole computer: a plain value, and a pure function of its state and its timestamped input.
/// It stops, takes input and is saved only between instructions.
class Machine {
public:
    virtual ~Machine() = default;

    virtual const MachineType& type() const = 0;
    virtual std::unique_ptr<Machine> clone() const = 0;
    /// Lists the whole state, the model (NTSC or PAL, say) and the ROMs included.
    virtual void serialize(Archive& archive) = 0;

    // Time

    virtual Time now() const = 0;
    /// Runs to the first stop at or after `target`. How a run is sliced never changes its result.
    virtual void runUntil(Time target, Output& output) = 0;
    /// Runs one instruction, or one cycle of a waiting CPU.
    virtual void step(Output& output) = 0;
    /// Frames a second; 60 on a machine without frames.
    virtual Clock frameRate() const = 0;
    virtual Clock sampleRate() const = 0;
    /// Before this time nothing is seen or heard to change without input, so the host may sleep.
    virtual Time quietUntil() const { return now(); }
    /// It is loading, and nobody wants to wait: the host may run it faster than real time.
    virtual bool wantsHaste() const { return false; }

    // Input

    /// Carries out an action now. One that means nothing to this machine is ignored.
    void apply(const Action& action);
    /// The keys that type a character or stand for a host key in the present state; none if there are none.
    virtual Keystrokes keysFor(HostKey key) const = 0;
    /// False while a further key would be lost, so that typed keys wait their turn.
    virtual bool readyForKey() const { return true; }
    /// False while it is still working on the last key. A script's `key` waits for it.
    virtual bool settled() const { return true; }

    // Looking, without side effects

    /// The number of addresses that peek() and a PokeAction reach.
    virtual u32 memorySize(bool physical) const = 0;
    virtual u8 peek(Address address) const = 0;
    /// The rows of text on the screen or LCD, in UTF-8; none in a bitmap mode.
    virtual std::vector<std::string> screenText() const = 0;
    /// The display of a machine that has no frames.
    virtual std::optional<Frame> still() const { return {}; }
    /// Adds this machine's own fields to a script's `state`.
    virtual void describe(Json& /*state*/) const {}
    /// Why the program cannot go on, and what would help; empty while all is well.
    virtual std::string trouble() const { return {}; }
    /// What a test program reported (0 is a pass), when the setting `exitcode` is on.
    virtual std::optional<int> exitCode() const { return {}; }

    virtual u32 programCounter() const = 0;
    virtual std::vector<Register> registers() const = 0;
    virtual Instruction disassemble(u32 address) const = 0;
    /// Those of our firmware; null under an owner's ROMs.
    virtual const Symbols* symbols() const = 0;

protected:
    // Each may be handed any value at all, from a replay.
    virtual void setKey(int code, bool down) = 0;
    virtual void setJoystick(int /*port*/, u8 /*lines*/) {}
    virtual void moveMouse(const MouseAction& /*motion*/) {}
    virtual void changeSetting(std::string_view /*key*/, std::string_view /*value*/) {}
    /// The address is below memorySize().
    virtual void poke(Address address, u8 value) = 0;
};

} // namespace parlor
