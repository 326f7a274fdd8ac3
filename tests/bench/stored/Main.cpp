// The formats that only the window reads, at a usual size and at ten times that. sizes.py has the rest.

#include "app/music/Index.h"
#include "app/music/Listening.h"
#include "app/music/M3u.h"
#include "app/storage/Library.h"
#include "app/storage/Records.h"
#include "games/catalogue/Targets.h"

#include <ctime>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

using namespace parlor;

namespace {

void compare(std::string_view name, int usual, const std::function<Bytes(int count)>& make,
             const std::function<void(ByteView)>& read) {
    const auto milliseconds = [&](int count) {
        const Bytes file = make(count);
        const std::clock_t began = std::clock();
        read(file);
        return 1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
    };
    const double small = milliseconds(usual), large = milliseconds(10 * usual);
    fmt::print("{}: {} entries in {:.1f} ms of CPU, and ten times as many in {:.1f} times that\n", name, usual, small,
               large / small);
}

/// The pattern so many times, each with its number.
std::string numbered(std::string_view pattern, int count, std::string_view separator = "") {
    std::string text;
    for (int number = 1; number <= count; ++number)
        text += fmt::format(fmt::runtime(pattern), number).append(number < count ? separator : "");
    return text;
}

/// A stored file whose body is `frame`, with a list of numbered entries in the place of {}.
auto stored(const DocumentKind& kind, std::string_view frame, std::string_view entry) {
    return [&kind, frame, entry](int count) {
        return encodeDocument(kind, Json::parse(fmt::format(fmt::runtime(frame), numbered(entry, count, ","))));
    };
}

auto text(std::string_view pattern) {
    return [pattern](int count) { return toBytes(asBytes(numbered(pattern, count))); };
}

} // namespace

int main() try {
    const MusicPlayer& player = *findGame("sid")->machine->music;
    compare("Records", 1000,
            stored(recordDocument, R"({{"records": [{}]}})",
                   R"({{"game": "moo", "name": "", "player": 1, "outcome": "won", "rank": "", "assisted": false,
                        "when": {0}, "replay": "r{0}", "count": 4, "seed": {0}}})"),
            decodeRecords);
    compare("Cards", 500,
            stored(libraryDocument, R"({{"sources": {{}}, "cards": [{}]}})",
                   R"({{"id": "card-{0:016x}", "name": "a", "machine": "c64", "path": "a{0}", "hash": {0}, "launch": "",
                        "settings": {{}}, "joysticks": true, "portsSwapped": false, "usedAt": {0}}})"),
            decodeLibrary);
    compare("Playlists", 2000, stored(music::playlistsDocument, R"({{"list": [{}]}})", R"(["/{0}.sid", 1, "{0}"])"),
            music::decodePlaylists);
    compare(".m3u", 2000, text("#EXTINF:-1,Tune\n{}.sid\n"),
            [&](ByteView file) { music::decodeM3u(file, "/absent", "", player); });
    compare("STIL.txt", 18'000, text("/A/{}.sid\nCOMMENT: A few words on this tune.\n\n"),
            [&](ByteView file) { player.readNotes(file)("/A/absent.sid", 1); });
    compare(
        "The index", 20'000,
        [](int count) {
            return music::encodeIndex("c", music::Index(static_cast<std::size_t>(count), {{"T", "A", "1985", "b"}, 7}));
        },
        [](ByteView file) { music::decodeIndex("c", file); });
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
