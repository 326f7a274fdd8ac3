#pragma once

#include "tests/outside/testprogs/TestList.h"

namespace parlor::testprogs {

struct Verdict {
    /// Glyphs: the picture differs from its reference only in pixels that come from the character ROM.
    enum class Kind : u8 { Pass, Fail, Glyphs };

    Kind kind = Kind::Fail;
    std::string detail;
};

/// Runs a test program. If it fails and `evidence` names a folder, its picture and memory are left there.
Verdict judge(const Entry& entry, const std::string& checkout, const std::string& evidence);

} // namespace parlor::testprogs
