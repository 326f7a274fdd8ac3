#include "app/jukebox/MusicLibrary.h"

#include "machines/base/BadInput.h"

namespace parlor::music {
namespace {

constexpr QLatin1String playlistsFile("music/playlists.parlor"), habitsFile("music/listening.parlor");

} // namespace

MusicLibrary::MusicLibrary(Store& store) : store_(store) {
    store_.read(playlistsFile, [this](ByteView file) { playlists_ = decodePlaylists(file); });
    store_.read(habitsFile, [this](ByteView file) { habits_ = decodeHabits(file); });
}

void MusicLibrary::editPlaylists(const std::function<void(Playlists&)>& edit) {
    store_.update(
        playlistsFile, [this](ByteView file) { playlists_ = decodePlaylists(file); },
        [&] {
            edit(playlists_);
            return encodePlaylists(playlists_);
        });
    emit playlistsChanged();
}

void MusicLibrary::editHabits(const std::function<void(Habits&)>& edit) {
    const Habits before = habits_;
    edit(habits_);
    if (habits_ == before)
        return;
    store_.write(habitsFile, [habits = habits_] { return encodeHabits(habits); });
    emit habitsChanged();
}

void MusicLibrary::append(const QString& playlist, const Tracks& tracks) {
    if (playlists_.value(playlist).size() + tracks.size() > longestPlaylist)
        throw BadInput("a playlist may have up to {} tunes", longestPlaylist);
    editPlaylists([&](Playlists& playlists) { playlists[playlist] += tracks; });
}

QString MusicLibrary::adopt(const QString& name, const Tracks& tracks) {
    QString chosen = name;
    editPlaylists([&](Playlists& playlists) {
        for (int number = 2; chosen.isEmpty() || playlists.value(chosen, tracks) != tracks; ++number)
            chosen = QString("%1 %2").arg(name, QString::number(number));
        playlists[chosen] = tracks;
    });
    return chosen;
}

bool MusicLibrary::isFavourite(const QString& location) const {
    const Tracks favourites = playlists_.value({});
    return std::ranges::find(favourites, location, &Track::location) != favourites.end();
}

void MusicLibrary::setFavourite(const Track& track, bool favourite) {
    editPlaylists([&](Playlists& playlists) {
        playlists[{}].removeIf([&](const Track& other) { return other.location == track.location; });
        if (favourite)
            playlists[{}] << track;
    });
}

} // namespace parlor::music
