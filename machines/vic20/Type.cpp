#include "machines/commodore/Type.h"
#include "machines/commodore/Launches.h"
#include "machines/formats/cbm/Crt.h"
#include "machines/vic20/Vic20.h"

namespace parlor::vic20 {

namespace {

constexpr std::string_view howTo = PARLOR_TR(
    "Open or drop a `.prg`, `.d64`, `.t64` or `.mlx` file. It starts by itself, with the memory that it needs.\n\n"
    "The READY prompt is Parlor's own, and is not a BASIC. It takes `LOAD \"NAME\",8`, `LIST`, `SYS` with an address, "
    "and `RUN` for a program that begins with a SYS line. For BASIC, choose your own ROM images in Settings.");

constexpr std::string_view history = PARLOR_TR(
    "Commodore's VIC-20 of 1980 was a colour computer for under $300, and the first of any kind to sell a million. It "
    "is named for the VIC, one chip that makes both picture and sound. With 5 KiB of memory and 22 characters to a "
    "line, it left 3,583 bytes for a BASIC program.\n\n"
    "Parlor emulates its processor and chips cycle by cycle, and runs on them a firmware written for this project.");

SettingSpec memorySetting() {
    SettingSpec memory{.key = "memory",
                       .label = PARLOR_TR("VIC-20 memory expansion"),
                       .unsetLabel = PARLOR_TR("As the program needs")};
    for (const Expansion& expansion : expansions)
        memory.choices.push_back({expansion.value, expansion.label});
    return memory;
}

std::vector<Launch> launches(const File& file) {
    if (!cbm::isVic20Crt(file.bytes))
        return commodore::launches(type(), commodore::Model::Vic20Ntsc, file);
    const auto start = [roms = cbm::decodeVic20Crt(file.bytes)](const Setup& setup) {
        auto machine = std::make_unique<Vic20>(setup);
        for (const cbm::Program& rom : roms)
            machine->insertCartridge(rom);
        return machine;
    };
    return {{.type = &type(), .label = "Start it as a cartridge", .start = start}};
}

MachineType describeType() {
    MachineType type = commodore::commonType(commodore::Model::Vic20Ntsc, {memorySetting()});
    type.id = "vic20";
    type.title = PARLOR_TR("VIC-20");
    type.howTo = howTo;
    type.history = history;
    type.joystickPorts = {1};
    type.create = [](const Setup& setup) { return std::make_unique<Vic20>(setup); };
    type.extensions.emplace_back("crt");
    type.launches = launches;
    return type;
}

} // namespace

const MachineType& type() {
    static const MachineType described = describeType();
    return described;
}

} // namespace parlor::vic20
