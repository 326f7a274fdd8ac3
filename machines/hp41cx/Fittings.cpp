#include "machines/base/BadInput.h"
#include "machines/hp41cx/ExtendedMemory.h"
#include "machines/hp41cx/Firmware.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/hp41cx/Keyboard.h"
#include "machines/hp41cx/Programs.h"

#include <algorithm>

// What can be changed on a calculator without touching its memory: firmware, modules, the printer and the settings.

namespace parlor::hp41cx {

void Hp41cx::mapRoms() {
    RomMap::Modules modules;
    std::ranges::transform(ports_, modules.begin(), [](const Medium& module) { return module.base().bytes(); });
    roms_ = romMapOf(system_, modules, own_);
}

void Hp41cx::refit() {
    const std::shared_ptr<const RomMap> before = roms_;
    const bool atRest = activity() == Activity::Idle || activity() == Activity::Off;
    if (!hasOwnersRoms() && system_.hash() != firmware().hash()) {
        if (!atRest)
            throw BadInput("the calculator is running a program: stop it with R/S first");
        const u16 status = cpu_.status;
        reset();
        cpu_.status = status;
    }
    mapRoms();
    const auto moved = [&](std::size_t page) {
        return !std::equal(before->words(page, 0), before->words(page, 0) + RomMap::pageWords, roms_->words(page, 0));
    };
    const bool inUse = std::ranges::any_of(modulePagesInUse(memory_), moved) ||
                       (awake_ && moved(cpu_.pc / RomMap::pageWords) && cpu_.pc != 0);
    if (inUse && !atRest)
        throw BadInput("the calculator is running a module's program: stop it with R/S first");
    if (inUse && !isMod(system_.bytes()))
        pointAtTop(memory_);
}

void Hp41cx::changeOwnModules(RomMap::OwnModules own) {
    if (own == own_)
        return;
    Hp41cx changed = *this;
    changed.own_ = own;
    changed.refit();
    *this = changed;
}

void Hp41cx::changeSetting(std::string_view key, std::string_view value) {
    using enum hp82143::ThermalPrinter::Mode;
    RomMap::OwnModules own = own_;
    if (key == "speed") {
        brisk_ = value != "authentic";
    } else if (key == "autooff") {
        autoOff_ = value != "off";
        asleepSince_ = ticks_;
    } else if (key == "printer") {
        own.printer = value == "on";
    } else if (key == "cardreader") {
        own.cardReader = value == "on";
    } else if (key == "printmode") {
        printer_.mode = value == "trace" ? Trace : value == "norm" ? Normal : Manual;
    } else if (key == "xmem") {
        if (value != "600" && filesNeedModules(memory_))
            throw BadInput("the calculator keeps its 600 registers of extended memory until its files fit in 124");
        fitMemoryModules(memory_, value == "600");
    }
    changeOwnModules(own);
}

/// The calculator has no reset line. This is its battery taken out for a moment, which memory outlasts.
void Hp41cx::reset() {
    if (!system_.isOwners())
        system_ = firmware();
    mapRoms();
    banks_ = {};
    cpu_ = {};
    timerSelected_ = false;
    lcd_.setOn(false);
    glass_ = {};
    wake();
}

void Hp41cx::resume(const Setup& setup) {
    const i64 start = timeOfDayOf(setup) - ticks_ / clock.ticks;
    timer_.skip((start - timeOfDayAtStart_) * hp41::TimerChip::ticksPerSecond);
    timeOfDayAtStart_ = start;
    adoptRoms(systemOf(setup), setup.settings.text("module") != "none");
    for (const std::string_view key : {"speed", "autooff", "printer", "cardreader", "xmem"}) {
        try {
            changeSetting(key, setup.settings.text(key));
        } catch (const BadInput&) {
            continue; // a calculator opens, whatever cannot be fitted to it
        }
    }
}

/// The CPU's registers mean nothing to another firmware, so ROMs change only while it is switched off.
void Hp41cx::adoptRoms(const Rom& system, bool randomModule) {
    if (system.hash() == system_.hash() && randomModule == own_.random)
        return;
    const bool wasOn = activity() == Activity::Idle;
    if (wasOn)
        tap(key::on);
    if (activity() != Activity::Off)
        return;
    if (!modulePagesInUse(memory_).empty())
        pointAtTop(memory_);
    system_ = system;
    own_.random = randomModule;
    mapRoms();
    if (wasOn)
        tap(key::on);
}

} // namespace parlor::hp41cx
