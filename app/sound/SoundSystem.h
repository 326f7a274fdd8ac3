#pragma once

namespace parlor {

/// Whether Qt may be asked about sound devices yet. If its first attempt to reach PulseAudio fails it never makes
/// another, so it is left alone until a server has answered once. Later losses it mends by itself.
bool soundSystemIsUp();

} // namespace parlor
