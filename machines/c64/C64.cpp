#include "machines/c64/C64.h"

#include "machines/c64/Bus.h"
#include "machines/c64/Keyboard.h"
#include "machines/cpu/mos6502/Disassembler.h"

namespace parlor::c64 {

namespace {

Mos6567::Model videoModel(const Settings& settings) {
    const std::string video = settings.text("video");
    if (video == "pal")
        return Mos6567::Model::Mos6569;
    return video == "ntsc-early" ? Mos6567::Model::Mos6567R56A : Mos6567::Model::Mos6567R8;
}

Mos6526::Model ciaModel(const Settings& settings) {
    return settings.text("cia") == "8521" ? Mos6526::Model::Mos8521 : Mos6526::Model::Mos6526;
}

} // namespace

C64::C64(const Setup& setup) : board_(videoModel(setup.settings), ciaModel(setup.settings)) {
    const auto rom = [&](const char* name, std::size_t size) {
        const auto found = setup.roms.find(name);
        return found != setup.roms.end() ? found->second : Rom(Bytes(size));
    };
    board_.basic = rom("basic", 0x2000);
    board_.kernal = rom("kernal", 0x2000);
    board_.characters = rom("chargen", 0x1000);
    board_.takesReports = setup.settings.text("exitcode") == "on";
    for (const auto& [key, value] : setup.settings.values())
        C64::changeSetting(key, value);
}

void C64::serialize(Archive& archive) {
    board_.serialize(archive);
}

void C64::runUntil(Time target, Output& output) {
    Bus(board_, output).runTo(board_.clock().tickAt(target));
}

void C64::step(Output& output) {
    Bus(board_, output).runTo(board_.cycle + 1);
}

Clock C64::frameRate() const {
    const Clock clock = board_.clock();
    return {clock.ticks, clock.seconds * board_.vic.timing().cycles * board_.vic.timing().lines};
}

Keystrokes C64::keysFor(HostKey /*key*/) const {
    return {};
}

u8 C64::peek(Address address) const {
    const auto at = static_cast<u16>(address.value);
    return address.physical ? board_.ram[at] : board_.peek(at);
}

std::vector<std::string> C64::screenText() const {
    return {};
}

std::optional<int> C64::exitCode() const {
    return board_.report < 0 ? std::nullopt : std::optional(board_.report);
}

std::vector<Register> C64::registers() const {
    std::vector<Register> all = mos6502::describe(board_.cpu);
    all.push_back({"Line", std::to_string(board_.vic.line())});
    all.push_back({"Cycle", std::to_string(board_.vic.cycle())});
    return all;
}

Instruction C64::disassemble(u32 address) const {
    return mos6502::disassemble(*this, address);
}

const Symbols* C64::symbols() const {
    return nullptr;
}

void C64::setKey(int code, bool down) {
    // RESTORE gives the NMI line one pulse, which ends when the CIA next sets the line.
    if (code == restoreKey && down)
        board_.cpu.setNmi(true);
    board_.controls.setKey(code, down);
}

void C64::moveMouse(const MouseAction& motion) {
    board_.controls.holdPaddles(board_.cycle, board_.cia1.portA());
    board_.controls.moveMouse(motion);
}

void C64::changeSetting(std::string_view key, std::string_view value) {
    if (key == "sid")
        board_.sid.setModel(value == "8580" ? Mos6581::Model::Mos8580 : Mos6581::Model::Mos6581);
    for (std::size_t voice = 0; voice < Mos6581::voiceCount; ++voice) {
        if (key == muteKeys[voice])
            board_.sid.setMuted(voice, value == "on");
    }
}

void C64::poke(Address address, u8 value) {
    const auto at = static_cast<u16>(address.value);
    if (address.physical) {
        board_.ram[at] = value;
        return;
    }
    Output unseen = Output::discarding();
    Bus(board_, unseen).poke(at, value);
}

} // namespace parlor::c64
