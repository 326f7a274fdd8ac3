#pragma once

#include "app/play/SetupSource.h"
#include "app/runner/MachineThread.h"
#include "app/storage/Records.h"
#include "app/storage/Shelf.h"

#include <QTimer>

namespace parlor {

/// Decides which game is on the machine's thread, and sees that none is ever lost: it is kept on leaving and every few
/// seconds, and whatever a new game or a load replaces can be brought back.
/// Each way of opening a game throws BadInput if it cannot, with the one in play left untouched.
class GameHost : public QObject {
    Q_OBJECT

public:
    GameHost(Store& store, const SetupSource& setups, MachineThread& thread);
    ~GameHost() override;

    const Game* game() const { return game_; }
    bool watching() const { return watching_; }
    bool hasStoredGame(const Game& game) const;

    /// The stored game, or a new one if there is none.
    void continueGame(const Game& game);
    void newGame(const Game& game, std::optional<u32> seed = {});
    void launch(const Launch& launch);
    void load(const SavedGame& saved);
    void watch(const SavedGame& replay);
    bool canUndo() const { return !replaced_.empty(); }
    /// Brings back the game that the last new game or load replaced. Repeated, it comes round to the present one.
    void undo();
    void leave();

    /// The game as it stands.
    SavedGame save();
    /// Hands the machine those live settings that differ from `before`.
    void applySettings(const Settings& before);

signals:
    /// Another game, or none, is in play.
    void changed();
    void noticed(const QString& text);

private:
    /// What a game that begins does to the one stored in its slot.
    enum class Keeping : u8 {
        GoesOn,   ///< It is that game.
        Replaces, ///< It takes the slot, and the stored one is set aside for undo().
        Never     ///< It has no slot: a replay, or a spare machine.
    };

    /// The game as it was saved, under the live settings of today.
    std::unique_ptr<Engine> restore(const SavedGame& saved, const Setup& setup) const;
    void begin(std::unique_ptr<Engine> engine, Keeping keeping);
    void takeSlot(const QString& slot);
    void keep();

    Store& store_;
    Shelf shelf_;
    const SetupSource& setups_;
    MachineThread& thread_;
    const Game* game_ = nullptr;
    bool watching_ = false;
    QString slot_;
    std::unique_ptr<QLockFile> claim_;
    /// Where the game is kept: its slot, or a named save while another window has that. Empty for nowhere.
    QString file_;
    std::deque<SavedGame> replaced_;
    QTimer keepTimer_;
    /// Something has happened since the game was last kept.
    bool stirred_ = false;
};

} // namespace parlor
