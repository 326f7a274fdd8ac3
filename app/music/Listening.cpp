#include "app/music/Listening.h"

#include "machines/base/Fields.h"

namespace parlor::music {
namespace {

using nlohmann::json;

QString storedText(const json& field) {
    return QString::fromStdString(field.get<std::string>());
}

json storedTrack(const Track& track) {
    return json::array({track.location.toStdString(), track.song, track.name.toStdString()});
}

Track trackFrom(const json& field) {
    return {storedText(field.at(0)), within(field.at(1), 0, std::numeric_limits<int>::max()), storedText(field.at(2))};
}

} // namespace

Bytes encodePlaylists(const Playlists& playlists) {
    json body = json::object();
    for (const auto& [name, tracks] : playlists.asKeyValueRange())
        std::ranges::transform(tracks, std::back_inserter(body[name.toStdString()] = json::array()), storedTrack);
    return encodeDocument(playlistsDocument, body);
}

Playlists decodePlaylists(ByteView file) {
    return readDocument(playlistsDocument, file, [](const json& body) {
        Playlists playlists;
        for (const auto& [name, tracks] : body.items())
            std::transform(tracks.begin(), tracks.end(), std::back_inserter(playlists[QString::fromStdString(name)]),
                           trackFrom);
        return playlists;
    });
}

Bytes encodeHabits(const Habits& habits) {
    return encodeDocument(habitsDocument,
                          {{"collection", habits.collection.toStdString()},
                           {"shuffle", habits.shuffle},
                           {"repeat", static_cast<int>(habits.repeat)},
                           {"allSongs", habits.allSongs},
                           {"libraryShown", habits.libraryShown},
                           {"track", storedTrack(habits.track)},
                           {"playlist", habits.playlist ? json(habits.playlist->toStdString()) : json()},
                           {"fromCollection", habits.fromCollection}});
}

Habits decodeHabits(ByteView file) {
    return readDocument(habitsDocument, file, [](const json& body) {
        const json& playlist = body.at("playlist");
        return Habits{.collection = storedText(body.at("collection")),
                      .shuffle = body.at("shuffle").get<bool>(),
                      .repeat = static_cast<Repeat>(within(body.at("repeat"), 0, static_cast<int>(Repeat::Song))),
                      .allSongs = body.at("allSongs").get<bool>(),
                      .libraryShown = body.at("libraryShown").get<bool>(),
                      .track = trackFrom(body.at("track")),
                      .playlist = playlist.is_null() ? std::nullopt : std::optional(storedText(playlist)),
                      .fromCollection = body.at("fromCollection").get<bool>()};
    });
}

} // namespace parlor::music
