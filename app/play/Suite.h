#pragma once

#include "app/play/GameHost.h"
#include "app/sound/Speaker.h"

namespace parlor {

/// Everything behind the window.
struct Suite {
    explicit Suite(const QString& dataFolder) : store(dataFolder) {}

    Store store;
    PreferenceFile preferences{store};
    SetupSource setups{preferences};
    Speaker speaker;
    MachineThread machine{speaker.queue()};
    GameHost host{store, setups, machine};
};

} // namespace parlor
