#include "machines/commodore/Type.h"

#include "machines/commodore/Keyboard.h"

namespace parlor::commodore {

namespace {

std::vector<File> firmwareFiles(Model model) {
    const Firmware& images = firmware(model);
    std::vector<File> files{{"kernal.rom", toBytes(images.kernal.bytes())},
                            {"basic.rom", toBytes(images.basic.bytes())},
                            {"chargen.rom", toBytes(images.chargen.bytes())}};
    if (model == Model::Vic20Ntsc)
        files.push_back({"kernal-pal.rom", toBytes(firmware(Model::Vic20Pal).kernal.bytes())});
    return files;
}

std::vector<RomSlot> romSlots(Model model) {
    const bool open = model == Model::C64;
    return {{"kernal", PARLOR_TR("KERNAL"), romOfSize(8192), open ? "/usr/share/open-roms/C64/kernal" : ""},
            {"basic", PARLOR_TR("BASIC"), romOfSize(8192), open ? "/usr/share/open-roms/C64/basic" : ""},
            {"chargen", PARLOR_TR("Characters"), romOfSize(4096), open ? "/usr/share/open-roms/C64/chargen" : ""}};
}

} // namespace

MachineType commonType(Model model, const std::vector<SettingSpec>& ownSettings) {
    MachineType type;
    type.keyHelp = keyHelp();
    type.keys = keyTable(model);
    type.settings = {{.key = "video",
                      .label = PARLOR_TR("Television standard"),
                      .choices = {{"ntsc", "NTSC"}, {"pal", "PAL"}},
                      .fallback = "ntsc"}};
    type.settings.insert(type.settings.end(), ownSettings.begin(), ownSettings.end());
    type.settings.push_back(hiddenSwitch("exitcode", PARLOR_TR("End when a test program reports its result"), false));
    type.roms = romSlots(model);
    type.firmware = [model] { return firmwareFiles(model); };
    type.extensions = {"prg", "d64", "t64", "mlx"};
    return type;
}

SettingSpec hiddenSwitch(std::string_view key, std::string_view label, bool live) {
    return {.key = key,
            .label = label,
            .page = SettingSpec::Page::Hidden,
            .choices = {{"on", PARLOR_TR("Yes")}, {"off", PARLOR_TR("No")}},
            .fallback = "off",
            .live = live};
}

} // namespace parlor::commodore
