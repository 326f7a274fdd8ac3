#pragma once

#include "app/music/Listening.h"
#include "app/storage/Store.h"

namespace parlor::music {

/// What is stored about music: the playlists and the habits.
class MusicLibrary : public QObject {
    Q_OBJECT

public:
    explicit MusicLibrary(Store& store);

    const Playlists& playlists() const { return playlists_; }
    const Habits& habits() const { return habits_; }
    /// The edit is made to what is stored now, so that another window's playlists are not lost.
    void editPlaylists(const std::function<void(Playlists&)>& edit);
    void editHabits(const std::function<void(Habits&)>& edit);

    /// Makes the playlist if there is none. Throws BadInput if it would be too long.
    void append(const QString& playlist, const Tracks& tracks);
    /// Stores a list under this name, or under a numbered one if another list has that. Gives the name.
    QString adopt(const QString& name, const Tracks& tracks);
    bool isFavourite(const QString& location) const;
    void setFavourite(const Track& track, bool favourite);

signals:
    void playlistsChanged();
    void habitsChanged();

private:
    Store& store_;
    Playlists playlists_;
    Habits habits_;
};

} // namespace parlor::music
