#include "games/core/Game.h"

namespace parlor {

Game bareMachine(const MachineType& type) {
    return {.id = type.id,
            .title = type.title,
            .machine = &type,
            .blurb = type.blurb,
            .howTo = type.howTo,
            .keyHelp = type.keyHelp,
            .start = type.create,
            .demo = type.demo};
}

SettingSpec playersSetting() {
    return {.key = "players",
            .label = PARLOR_TR("Players"),
            .page = SettingSpec::Page::Players,
            .choices = {{"1", PARLOR_TR("One")}, {"2", PARLOR_TR("Two")}},
            .unsetLabel = PARLOR_TR("Ask")};
}

SettingSpec playerNameSetting(int player) {
    return {.key = player == 1 ? "player1" : "player2",
            .label = player == 1 ? PARLOR_TR("Player one's name") : PARLOR_TR("Player two's name"),
            .page = SettingSpec::Page::Players,
            .kind = SettingSpec::Kind::Text,
            .high = 10,
            .unsetLabel = PARLOR_TR("No name")};
}

} // namespace parlor
