#include "app/storage/Library.h"
#include "app/storage/PreferenceFile.h"
#include "app/storage/Records.h"
#include "games/catalogue/Targets.h"
#include "games/play/Archives.h"
#include "games/play/history/History.h"
#include "games/play/history/Playback.h"
#include "games/play/history/SaveFile.h"
#include "tests/fuzz/targets/Targets.h"
#include "tests/support/Zips.h"

#include <nlohmann/json.hpp>

namespace parlor::fuzz {
namespace {

void readStored(ByteView input) {
    if (isDocument(replayDocument, input))
        decodeDocument(replayDocument, input);
    const Json body = bodyIn(input);
    if (body.contains("records")) {
        decodeRecords(encodeDocument(recordDocument, body));
    } else if (body.contains("cards")) {
        decodeLibrary(encodeDocument(libraryDocument, body));
    } else if (!body.contains("start")) {
        fromTexts(decodePreferences(encodeDocument(preferenceDocument, body)));
    } else {
        const SavedGame saved = decodeSavedGame(replayDocument, encodeDocument(replayDocument, body));
        const Session session = restoreSession(saved, {});
        Playback playback(session.machine().type(), saved.recording, {});
        Output output = Output::discarding();
        playback.runUntil(playback.machine().now() + second / 4, output);
    }
}

std::vector<Bytes> storedSeeds() {
    Session session(*findGame("vic20"), {.seed = 1, .settings = {{"video", "pal"}}});
    History history(session);
    for (const Action& action : {Action(KeyAction{1, true}), Action(JoystickAction{1, 4}), Action(MouseAction{1, 1}),
                                 Action(SettingAction{"sid", "8580"}), Action(PokeAction{{0x1000}, {1, 2}}),
                                 Action(InsertAction("tape", session.machine().type().slot("tape").blank())),
                                 Action(DeckAction{DeckKey::Play}), Action(ResetAction())}) {
        session.apply(action);
        session.run(millisecond);
    }
    const Json records = Json::parse(R"({"records": [{"game": "moo", "name": "", "player": 1, "outcome": "won",
        "rank": "", "assisted": false, "when": 1, "replay": "r", "count": 4, "seed": 1}]})");
    const Json preferences = {{"sound/volume", "50"}, {"game/timeout", "60"}, {"rom/c64/kernal", "k"}};
    const Json library =
        Json::parse(R"({"cards": [{"id": "card-0123456789abcdef", "name": "a", "machine": "c64", "path": "a",
        "hash": 1, "launch": "", "settings": {"video": "pal"}, "joysticks": true, "portsSwapped": false, "usedAt": 1}],
        "sources": {"c64/a": {"path": "a", "hash": 1, "workingCopy": ""}}})");
    return {Json::to_cbor(library),
            Json::to_cbor(decodeDocument(replayDocument, encodeSavedGame(replayDocument, history.save()))),
            Json::to_cbor(records), Json::to_cbor(preferences), encodeDocument(replayDocument, records)};
}

} // namespace

Target archivesTarget() {
    return {"archives",
            [](ByteView input) {
                filesIn({"a.zip", toBytes(input)});
            },
            [] {
                return std::vector<Bytes>{test::zipOf({{"a/b.prg", Bytes(300, 1)}, {"c.txt", {1, 2}}})};
            }};
}

Target storedFilesTarget() {
    return {"stored-files", readStored, storedSeeds};
}

} // namespace parlor::fuzz
