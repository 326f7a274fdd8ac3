#pragma once

#include "games/core/Session.h"
#include "games/history/Recording.h"

namespace parlor {

/// The largest file that is opened as a program, a ROM, a listing or a script.
inline constexpr std::size_t largestFile = std::size_t{16} << 20;

/// A game or a bare machine by its id, in any letter case, or null.
const Game* findGame(std::string_view id);
inline bool isBareMachine(const Game& game) {
    return game.id == game.machine->id;
}

/// Every setting of every game and machine, each key once.
const std::vector<SettingSpec>& allSettings();
/// Those of one game and its machine.
std::vector<SettingSpec> settingsOf(const Game& game);
/// Throws BadInput for an unknown key.
const SettingSpec& settingNamed(std::string_view key);

/// Throws BadInput unless each of the owner's ROMs fits a slot of this machine.
void checkRoms(const MachineType& type, const Setup& setup);

/// The ways to start a file on any machine, best first, narrowed by the settings `machine` and `entry`.
/// Throws BadInput if there is none.
std::vector<Launch> launchesOf(const File& file, const Settings& settings = {});

/// The game that a save or a replay is of. Throws BadInput.
const Game& gameOf(const SavedGame& saved);
/// The session where a saved game stands. `given` supplies an owner's ROMs. Throws BadInput.
Session restoreSession(const SavedGame& saved, const Setup& given);

} // namespace parlor
