#include "app/music/Index.h"
#include "app/music/Listening.h"
#include "app/music/M3u.h"
#include "games/catalogue/Targets.h"
#include "tests/fuzz/targets/Targets.h"

#include <nlohmann/json.hpp>

namespace parlor::fuzz {
namespace {

enum MusicFile : u8 { Lengths, Notes, M3u, Index, Playlists, Habits, MusicFileCount };

/// The first byte picks the kind of file.
void readMusicFile(ByteView input) {
    if (input.empty())
        return;
    const MusicPlayer& player = *findGame("sid")->machine->music;
    const ByteView file = input.subspan(1);
    switch (input[0] % MusicFileCount) {
    case Lengths: lengthOfSong(player.readLengths(file)({}), 1); break;
    case Notes: player.readNotes(file)("/A/b.sid", 2); break;
    case M3u: music::encodeM3u(music::decodeM3u(file, "/absent", "/absent/too", player).tracks, "/absent"); break;
    case Index: music::decodeIndex("c", encodeDocument(music::indexDocument, bodyIn(file))); break;
    case Playlists: music::decodePlaylists(encodeDocument(music::playlistsDocument, bodyIn(file))); break;
    default: music::decodeHabits(encodeDocument(music::habitsDocument, bodyIn(file)));
    }
}

std::vector<Bytes> musicSeeds() {
    const auto bodyOf = [](const DocumentKind& kind, const Bytes& file) {
        return Json::to_cbor(decodeDocument(kind, file));
    };
    const music::Track track{"/absent/b.sid", 2, "A - B"};
    // The sum is that of an empty tune.
    std::vector<Bytes> seeds{
        toBytes(asBytes("[Database]\n; /A/b.sid\nd41d8cd98f00b204e9800998ecf8427e=3:02 0:05.25 1:00(G)\n")),
        toBytes(asBytes("### A ###\n/A/\nCOMMENT: a\n         b\n\n/A/b.sid\n  TITLE: c\n(#2)\n ARTIST: d\n")),
        toBytes(asBytes("#EXTM3U\n#EXTINF:-1,A - B\n#SONG:2\nA\\b.sid\nfile:///absent/a.zip/c%20d.sid\nother.mp3\n")),
        bodyOf(music::indexDocument, music::encodeIndex("c", {{{"Tïtle", "A", "1985", "b.sid"}, 7}})),
        bodyOf(music::playlistsDocument, music::encodePlaylists({{"list", {track}}})),
        bodyOf(music::habitsDocument, music::encodeHabits({.track = track, .playlist = "list"}))};
    for (std::size_t kind = 0; kind < seeds.size(); ++kind)
        seeds[kind].insert(seeds[kind].begin(), static_cast<u8>(kind));
    return seeds;
}

} // namespace

Target musicFilesTarget() {
    return {"music-files", readMusicFile, musicSeeds};
}

} // namespace parlor::fuzz
