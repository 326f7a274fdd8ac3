#include "machines/commodore/Type.h"
#include "machines/commodore/Basic.h"
#include "machines/commodore/Examples.h"
#include "machines/commodore/Launches.h"
#include "machines/vic20/Cartridges.h"
#include "machines/vic20/Launches.h"
#include "machines/vic20/Vic20.h"

namespace parlor::vic20 {

namespace {

constexpr std::string_view howTo = PARLOR_TR(
    "A line that begins with a number is kept as part of a program: `LIST` shows it, `RUN` starts it, and Esc stops "
    "it.\n\n"
    "Open or drop a program, disk, tape or cartridge. It starts by itself, with the memory that it needs.");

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

MachineType describeType() {
    MachineType type = commodore::commonType(commodore::Model::Vic20Ntsc, {memorySetting()});
    type.id = "vic20";
    type.title = PARLOR_TR("VIC-20");
    type.blurb = PARLOR_TR("The friendly computer, with 22 letters to a line. Try PRINT 2+2.");
    type.demo = commodore::basicDemo;
    type.basic = &commodore::basicDialect();
    type.examples = commodore::examples(commodore::Model::Vic20Ntsc);
    type.howTo = howTo;
    type.history = history;
    type.joystickPorts = {1};
    type.create = [](const Setup& setup) { return std::make_unique<Vic20>(setup); };
    type.extensions.insert(type.extensions.end(), {"20", "40", "60", "70", "a0", "b0"});
    type.mediaSlots.push_back(cartridgeSlot());
    type.converters = commodore::converters(commodore::Model::Vic20Ntsc);
    type.launches = launchesOf;
    return type;
}

} // namespace

const MachineType& type() {
    static const MachineType described = describeType();
    return described;
}

} // namespace parlor::vic20
