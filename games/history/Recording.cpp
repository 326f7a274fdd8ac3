#include "games/history/Recording.h"

#include "games/history/Delta.h"

#include <nlohmann/json.hpp>

namespace parlor {

Json Recording::lastState() const {
    Json state = *start;
    for (const Checkpoint& checkpoint : checkpoints)
        applyDifference(state, *checkpoint.difference);
    return state;
}

} // namespace parlor
