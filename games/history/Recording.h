#pragma once

#include "games/core/Game.h"

namespace parlor {

/// A game as its start and its input. It also holds the state at each guess, move or shot and at its end, so that a
/// build whose timing differs still shows the same game.
struct Recording {
    struct Checkpoint {
        Time time = 0;
        std::size_t inputsBefore = 0;
        /// From the checkpoint before, or from the start.
        std::shared_ptr<const Json> difference;
    };

    std::shared_ptr<const Json> start;
    std::vector<Input> inputs;
    std::vector<Checkpoint> checkpoints;

    /// The snapshot at the last checkpoint. Throws BadInput.
    Json lastState() const;
};

/// A game as it is stored: where it stands is the end of its recording. A replay holds the same, to be watched.
struct SavedGame {
    std::string game;
    /// Without ROMs.
    Setup setup;
    Recording recording;
    /// Rewind, the coach or the inspector had a hand in it.
    bool assisted = false;
    /// Of a named save: its name, when it was made (seconds from 1970, UTC), and a PNG file.
    std::string name;
    i64 savedAt = 0;
    Bytes thumbnail;
};

} // namespace parlor
