#include "machines/commodore/Type.h"
#include "machines/c64/C64.h"
#include "machines/c64/Cartridges.h"
#include "machines/c64/Launches.h"
#include "machines/commodore/Basic.h"
#include "machines/commodore/Examples.h"
#include "machines/commodore/Launches.h"

namespace parlor::c64 {

namespace {

constexpr std::string_view howTo = PARLOR_TR(
    "A line that begins with a number is kept as part of a program: `LIST` shows it, `RUN` starts it, and Esc stops "
    "it.\n\n"
    "Open or drop a program, disk, tape or cartridge, and it starts by itself. Most games want the joystick in "
    "port 2, which is player one's.");

constexpr std::string_view history = PARLOR_TR(
    "Commodore's 64 of 1982 was built around two chips that its own factory, MOS Technology, had designed for a games "
    "console: the VIC-II, with eight sprites, and the SID, a three-voice synthesizer. With 64 KiB of memory for $595, "
    "it stayed on sale until 1994, and no single model of home computer sold better.\n\n"
    "Parlor emulates its processor and chips cycle by cycle, and runs on them a firmware written for this project.");

std::vector<SettingSpec> settingSpecs() {
    std::vector<SettingSpec> specs{
        {.key = "ntsc",
         .label = PARLOR_TR("C64 video chip for NTSC"),
         .commandLineOnly = true,
         .choices = {{"r56a", PARLOR_TR("6567R56A (early)")}, {"r8", PARLOR_TR("6567R8 (late)")}},
         .fallback = "r8"},
        {.key = "pal",
         .label = PARLOR_TR("C64 video chip for PAL"),
         .commandLineOnly = true,
         .choices = {{"6569", PARLOR_TR("6569 (early)")}, {"8565", PARLOR_TR("8565 (late)")}},
         .fallback = "6569"},
        {.key = "sid",
         .label = PARLOR_TR("C64 sound chip"),
         .choices = {{"6581", PARLOR_TR("6581 (early)")}, {"8580", PARLOR_TR("8580 (late)")}},
         .fallback = "6581",
         .live = true,
         .shared = true},
        {.key = filterSetting,
         .label = PARLOR_TR("Filter of the 6581 (no two were alike)"),
         .choices = {{"darkest", PARLOR_TR("Darkest")},
                     {"dark", PARLOR_TR("Dark")},
                     {"average", PARLOR_TR("Average")},
                     {"bright", PARLOR_TR("Bright")},
                     {"brightest", PARLOR_TR("Brightest")}},
         .fallback = "average",
         .live = true,
         .shared = true},
        {.key = secondSidSetting,
         .label = PARLOR_TR("Second C64 sound chip, on the right"),
         .choices = {{"none", PARLOR_TR("None")},
                     {"d420", PARLOR_TR("At $D420")},
                     {"d500", PARLOR_TR("At $D500")},
                     {"de00", PARLOR_TR("At $DE00")},
                     {"df00", PARLOR_TR("At $DF00")}},
         .fallback = "none",
         .shared = true},
        {.key = "cia",
         .label = PARLOR_TR("C64 timer chips"),
         .commandLineOnly = true,
         .choices = {{"6526", PARLOR_TR("6526 (early)")}, {"8521", PARLOR_TR("8521 (late)")}},
         .fallback = "6526"},
    };
    for (const std::string_view key : muteKeys)
        specs.push_back(commodore::hiddenSwitch(key, PARLOR_TR("Mute this SID voice"), true));
    return specs;
}

MachineType describeType() {
    constexpr auto model = commodore::Model::C64;
    MachineType type = commodore::commonType(model, settingSpecs());
    type.id = "c64";
    type.title = PARLOR_TR("Commodore 64");
    type.blurb = PARLOR_TR("The best-selling home computer of all. Write your first BASIC program on it.");
    type.demo = commodore::basicDemo;
    type.basic = &commodore::basicDialect();
    type.examples = commodore::examples(model);
    type.howTo = howTo;
    type.history = history;
    type.joystickPorts = {2, 1};
    type.create = [](const Setup& setup) { return std::make_unique<C64>(setup); };
    type.launches = launchesOf;
    type.converters = commodore::converters(model);
    type.mediaSlots.push_back(cartridgeSlot());
    return type;
}

} // namespace

const MachineType& type() {
    static const MachineType described = describeType();
    return described;
}

} // namespace parlor::c64
