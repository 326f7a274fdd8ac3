#include "games/catalogue/Targets.h"

#include "games/catalogue/Catalogue.h"
#include "machines/core/BadInput.h"
#include "machines/core/Snapshot.h"

#include <nlohmann/json.hpp>

namespace parlor {
namespace {

/// What each machine makes of a file: ways to start it, or why it cannot.
struct Findings {
    std::vector<Launch> launches;
    std::string fault;
    /// The fault comes from a machine that the file's name points to.
    bool faultByName = false;
};

Findings examine(const File& file, std::string_view onlyMachine) {
    Findings found;
    for (const Game& game : catalogue()) {
        const MachineType& type = *game.machine;
        if (!isBareMachine(game) || !type.launches || (!onlyMachine.empty() && onlyMachine != type.id))
            continue;
        try {
            std::ranges::move(type.launches(file), std::back_inserter(found.launches));
        } catch (const BadInput& error) {
            const bool byName = std::ranges::count(type.extensions, file.extension()) != 0;
            if (found.fault.empty() || (byName && !found.faultByName))
                found.fault = error.what();
            found.faultByName |= byName;
        }
    }
    std::ranges::stable_sort(found.launches, std::greater(), &Launch::confidence);
    return found;
}

} // namespace

const Game* findGame(std::string_view id) {
    const auto found = std::ranges::find(catalogue(), lowerCase(id), &Game::id);
    return found == catalogue().end() ? nullptr : &*found;
}

std::vector<SettingSpec> settingsOf(const Game& game) {
    std::vector<SettingSpec> specs = game.settings;
    std::ranges::copy(game.machine->settings, std::back_inserter(specs));
    return specs;
}

const std::vector<SettingSpec>& allSettings() {
    static const std::vector<SettingSpec> all = [] {
        std::vector<SettingSpec> specs{playersSetting()}; // before the names, whichever game comes first
        SettingSpec machine{.key = "machine",
                            .label = PARLOR_TR("The machine for a file that could be for several"),
                            .page = SettingSpec::Page::Hidden};
        for (const Game& game : catalogue()) {
            for (const SettingSpec& spec : settingsOf(game))
                if (std::ranges::find(specs, spec.key, &SettingSpec::key) == specs.end())
                    specs.push_back(spec);
            if (isBareMachine(game))
                machine.choices.push_back({game.id, game.title});
        }
        specs.push_back(machine);
        specs.push_back({.key = "entry",
                         .label = PARLOR_TR("The program to start from a disk or tape"),
                         .page = SettingSpec::Page::Hidden,
                         .kind = SettingSpec::Kind::Text});
        return specs;
    }();
    return all;
}

const SettingSpec& settingNamed(std::string_view key) {
    const auto found = std::ranges::find(allSettings(), lowerCase(key), &SettingSpec::key);
    if (found == allSettings().end())
        throw BadInput("there is no setting named {}; --help lists them", quote(key));
    return *found;
}

void checkRoms(const MachineType& type, const Setup& setup) {
    for (const auto& [name, rom] : setup.roms) {
        const auto slot = std::ranges::find(type.roms, name, &RomSlot::name);
        if (slot == type.roms.end())
            throw BadInput("the {} has no ROM named {}", type.title, quote(name));
        try {
            slot->check(rom.bytes());
        } catch (const BadInput& error) {
            throw BadInput("the {}'s {} ROM: {}", type.title, name, error.what());
        }
    }
}

std::vector<Launch> launchesOf(const File& file, const Settings& settings) {
    if (file.bytes.empty())
        throw BadInput("{} is empty", quote(file.name));
    Findings found = examine(file, settings.text("machine"));
    // A damaged file is not passed off as a guess at some other kind.
    if (found.launches.empty() ? !found.fault.empty() : found.faultByName && found.launches.front().confidence == 0)
        throw BadInput("{}: {}", quote(file.name), found.fault);
    if (found.launches.empty())
        throw BadInput("{} is not a kind of file that {} can start", quote(file.name),
                       settings.text("machine", "Parlor"));
    if (const std::string entry = upperCase(settings.text("entry")); !entry.empty()) {
        std::erase_if(found.launches, [&](const Launch& launch) { return upperCase(launch.entry) != entry; });
        if (found.launches.empty())
            throw BadInput("{} holds no program named {}", quote(file.name), quote(entry));
    }
    return std::move(found.launches);
}

const Game& gameOf(const SavedGame& saved) {
    const Game* game = findGame(saved.game);
    if (game == nullptr)
        throw BadInput("the file is of a game that this Parlor does not have, {}", quote(saved.game));
    return *game;
}

Session restoreSession(const SavedGame& saved, const Setup& given) {
    const Game& game = gameOf(saved);
    Setup setup{.seed = saved.setup.seed, .timeOfDay = given.timeOfDay, .roms = given.roms};
    checkRoms(*game.machine, setup);
    for (const SettingSpec& spec : settingsOf(game))
        if (saved.setup.settings.values().contains(spec.key))
            setup.settings.set(spec.key, settingNamed(spec.key).checked(saved.setup.settings.text(spec.key)));
    return {game, setup, restoreSnapshot(*game.machine, saved.recording.lastState(), setup)};
}

} // namespace parlor
