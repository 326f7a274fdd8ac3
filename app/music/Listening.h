#pragma once

#include "app/music/Track.h"
#include "machines/base/Document.h"

#include <QMap>
#include <optional>

namespace parlor::music {

/// By name. The favourites are the list whose name is empty.
using Playlists = QMap<QString, Tracks>;

enum class Repeat : u8 { Off, List, Song };

/// How the user listens, and where they were.
struct Habits {
    QString collection;
    bool shuffle = false;
    Repeat repeat = Repeat::Off;
    /// A tune's later songs play before the next tune.
    bool allSongs = true;
    bool libraryShown = false;
    Track track;
    /// The playlist that `track` is from, if any; or else whether it is from the collection.
    std::optional<QString> playlist;
    bool fromCollection = false;

    bool operator==(const Habits&) const = default;
};

inline constexpr DocumentKind playlistsDocument{"LIST", 1, "a set of playlists"},
    habitsDocument{"JUKE", 1, "music settings"};

// As they are kept between runs. Decoding throws BadInput.
Bytes encodePlaylists(const Playlists& playlists);
Playlists decodePlaylists(ByteView file);
Bytes encodeHabits(const Habits& habits);
Habits decodeHabits(ByteView file);

} // namespace parlor::music
