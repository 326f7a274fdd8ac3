#pragma once

#include "games/play/Game.h"

namespace parlor::fuzz {

/// Something that takes untrusted bytes. Whatever they are, it must either work or throw BadInput.
struct Target {
    std::string_view name;
    std::function<void(ByteView)> run;
    /// Good inputs, made by Parlor itself.
    std::function<std::vector<Bytes>()> seeds;

    /// False after BadInput.
    bool accepts(ByteView input) const;
};

const std::vector<Target>& targets();

Target filesTarget(std::string_view name, const std::vector<std::string_view>& machines,
                   const std::vector<std::string_view>& extensions);
Target commodoreMediaTarget();
Target cocoDisksTarget();
Target cocoTapesTarget();
Target cocoBasicTarget();
Target commodoreDisksTarget();
Target diskCommandsTarget();
Target storedFilesTarget();
Target musicFilesTarget();
Target archivesTarget();
Target snapshotsTarget();
Target listingsTarget();
Target scriptsTarget();
Target assemblerTarget();
Target codeTarget();

/// An input as the body of a stored file. It then gets a sound header, so that its checksum hides nothing.
/// Throws BadInput.
Json bodyIn(ByteView input);
/// Runs a machine for a moment, and asks it and its game everything that the window would.
void exercise(const Game& game, Machine& machine, Time duration);

} // namespace parlor::fuzz
