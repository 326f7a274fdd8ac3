#pragma once

#include "games/history/Recording.h"
#include "machines/formats/document/Document.h"

namespace parlor {

inline constexpr DocumentKind saveDocument{"SAVE", 1, "a saved game"};
inline constexpr DocumentKind replayDocument{"PLAY", 1, "a replay"};

/// `kind` is one of the two above.
Bytes encodeSavedGame(const DocumentKind& kind, const SavedGame& saved);
/// Throws BadInput.
SavedGame decodeSavedGame(const DocumentKind& kind, ByteView file);

} // namespace parlor
