#pragma once

#include "machines/c64/Board.h"
#include "machines/core/MachineType.h"

namespace parlor::c64 {

const MachineType& type();

/// The live settings, on or off, that keep a voice out of the sound.
inline constexpr std::array<std::string_view, Mos6581::voiceCount> muteKeys{"mute1", "mute2", "mute3"};

/// The Commodore 64. It is a plain value, and may be copied.
class C64 : public Machine {
public:
    /// At power-on. Throws BadInput.
    explicit C64(const Setup& setup);

    /// Its chips and memory, which may be changed between runs.
    Board& board() { return board_; }
    const Board& board() const { return board_; }

    const MachineType& type() const override { return c64::type(); }
    std::unique_ptr<Machine> clone() const override { return std::make_unique<C64>(*this); }
    void serialize(Archive& archive) override;

    Time now() const override { return board_.clock().timeOf(board_.cycle); }
    void runUntil(Time target, Output& output) override;
    void step(Output& output) override;
    Clock frameRate() const override;
    Clock sampleRate() const override { return Mos6581::sampleRate(board_.clock()); }

    Keystrokes keysFor(HostKey key) const override;

    u32 memorySize(bool /*physical*/) const override { return 0x10000; }
    u8 peek(Address address) const override;
    std::vector<std::string> screenText() const override;
    std::optional<int> exitCode() const override;

    u32 programCounter() const override { return board_.cpu.pc; }
    std::vector<Register> registers() const override;
    Instruction disassemble(u32 address) const override;
    const Symbols* symbols() const override;

protected:
    void setKey(int code, bool down) override;
    void setJoystick(int port, u8 lines) override { board_.controls.setJoystick(port, lines); }
    void moveMouse(const MouseAction& motion) override;
    void changeSetting(std::string_view key, std::string_view value) override;
    void poke(Address address, u8 value) override;

private:
    Board board_;
};

} // namespace parlor::c64
