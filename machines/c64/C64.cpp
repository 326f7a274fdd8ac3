#include "machines/c64/C64.h"

#include "machines/c64/Bus.h"
#include "machines/c64/Cartridges.h"
#include "machines/commodore/Keyboard.h"
#include "machines/commodore/ScreenCodes.h"

namespace parlor::c64 {

namespace {

Mos6567::Model videoModel(const Settings& settings) {
    if (settings.text("video") == "pal")
        return settings.text("pal") == "8565" ? Mos6567::Model::Mos8565 : Mos6567::Model::Mos6569;
    return settings.text("ntsc") == "r56a" ? Mos6567::Model::Mos6567R56A : Mos6567::Model::Mos6567R8;
}

Mos6526::Model ciaModel(const Settings& settings) {
    return settings.text("cia") == "8521" ? Mos6526::Model::Mos8521 : Mos6526::Model::Mos6526;
}

} // namespace

C64::C64(const Setup& setup)
    : Computer(commodore::Model::C64, setup), vic_(videoModel(setup.settings)), cia1_(ciaModel(setup.settings)),
      cia2_(ciaModel(setup.settings)) {
    // The RAM chips wake in stripes, and a few programs count on that.
    for (std::size_t address = 0; address < ram_.size(); ++address)
        ram_[address] = (((address + 2) >> 2 ^ address >> 14) & 1) != 0 ? 0xFF : 0x00;
    drive_.resumeAt(cycle_, clock());
    drive_.setLines(cycle_, serialPulls());
    if (const auto address = parseInteger("$" + setup.settings.text(secondSidSetting)))
        sids_.add(static_cast<u16>(*address));
    for (const auto& [key, value] : setup.settings.values())
        C64::changeSetting(key, value);
}

void C64::serialize(Archive& archive) {
    serializeCommon(archive);
    archive("vic", vic_);
    archive("port", port_);
    archive("cartridge", cartridge_);
    archive("cia1", cia1_);
    archive("cia2", cia2_);
    sids_.serialize(archive, cycle_);
    archive("controls", controls_);
    archive("colors", colors_);
    archive("ram", ram_);
    archive("takesReports", takesReports_);
    archive("report", report_, -1, 255);
    if (!archive.loading())
        return;
    for (u8& color : colors_)
        color &= 15;
    cia1_.resumeAt(cycle_);
    cia2_.resumeAt(cycle_);
    drive_.resumeAt(cycle_, clock());
}

/// The VIC-II has no reset pin.
void C64::reset() {
    resetCommon();
    port_ = {};
    cartridge_.reset();
    deck_.setLines(port_.runsMotor(), port_.writeLine(), cycle_);
    for (Mos6526* cia : {&cia1_, &cia2_}) {
        *cia = Mos6526(cia->model());
        cia->resumeAt(cycle_);
    }
    sids_.reset();
    drive_.setLines(cycle_, serialPulls());
    passLightPen();
}

void C64::insertCartridge(const cbm::Program& rom) {
    constexpr std::size_t lowSize = 0x2000;
    if (rom.bytes.size() > lowSize && rom.bytes.size() <= 2 * lowSize && rom.bytes.size() % (lowSize / 2) == 0)
        insert("cartridge", cartridgeOf("Cartridge.crt", cbm::plainC64Crt(rom.bytes, false)));
    else
        store(rom.address, rom.bytes);
}

void C64::runUntil(Time target, Output& output) {
    Bus(*this, output).runTo(clock().tickAt(target));
}

void C64::step(Output& output) {
    Bus(*this, output).runTo(cycle_ + 1);
}

Clock C64::frameRate() const {
    const Clock cpu = clock();
    return {cpu.ticks, cpu.seconds * vic_.timing().cycles * vic_.timing().lines};
}

u8 C64::peek(Address address) const {
    const auto at = static_cast<u16>(address.value);
    if (address.physical)
        return ram_[at];
    if (at < 2)
        return port_.read(at, cycle_, deck_.isKeyDown());
    const u8* page = pageAt(at);
    return page != nullptr ? page[at & 0xFFF] : peekDevice(at);
}

bool C64::isFirmware(u16 address) const {
    const Bank bank = bankAt(address);
    return bank == Bank::Basic || bank == Bank::Kernal;
}

std::vector<std::string> C64::screenText() const {
    using namespace mos6567;
    constexpr int columns = 40, rows = 25;
    const u8 control = vic_.peek(Control1);
    if ((control & control1::bitmap) != 0)
        return {};
    const Memory memory = videoMemory();
    // The second half of the character ROM has the small letters.
    const bool lowerCase = (vic_.peek(Pointers) & 0x0E) == 0x06 && memory.isRom(0x1000);
    const u8 codeMask = (control & control1::extended) != 0 ? 0x3F : 0xFF;
    std::vector<std::string> text;
    for (int row = 0, address = vic_.matrixBase(); row < rows; ++row) {
        std::array<u8, columns> codes{};
        for (u8& code : codes)
            code = memory[address++] & codeMask;
        text.push_back(commodore::screenRowText(codes, lowerCase));
    }
    return text;
}

std::vector<Register> C64::registers() const {
    std::vector<Register> all = Computer::registers();
    all.push_back({"Line", std::to_string(vic_.line())});
    all.push_back({"Cycle", std::to_string(vic_.cycle())});
    return all;
}

std::vector<Remedy> C64::remedies() const {
    // The KERNAL leaves the last of PAL's lines in the register, so that one is no sign of what a program wants.
    constexpr int lastPalLine = 311;
    if (const int line = vic_.awaitedLine(); line >= vic_.timing().lines && line < lastPalLine)
        return {otherStandard()};
    return Computer::remedies();
}

void C64::setKey(int code, bool down) {
    // RESTORE gives the NMI line one pulse, which ends when the CIA next sets the line.
    if (code == commodore::restoreKey && down)
        cpu_.setNmi(true);
    deck_.noteTyping();
    controls_.setKey(code, down);
    passLightPen();
}

void C64::setJoystick(int port, u8 lines) {
    controls_.setJoystick(port, lines);
    passLightPen();
}

void C64::moveMouse(const MouseAction& motion) {
    controls_.holdPaddles(cycle_, cia1_.portA());
    controls_.moveMouse(motion);
    passLightPen();
}

void C64::changeSetting(std::string_view key, std::string_view value) {
    Computer::changeSetting(key, value);
    sids_.changeSetting(key, value);
}

void C64::poke(Address address, u8 value) {
    const auto at = static_cast<u16>(address.value);
    if (address.physical) {
        ram_[at] = value;
        return;
    }
    Output unseen = Output::discarding();
    Bus(*this, unseen).poke(at, value);
}

} // namespace parlor::c64
