#pragma once

#include <cstddef>

/// Where things lie on a 1541's disk.
namespace parlor::cbm::d64 {

inline constexpr std::size_t sectorSize = 256, linkSize = 2, nameSize = 16;
inline constexpr int standardTracks = 35, directoryTrack = 18;
inline constexpr unsigned char padding = 0xA0;

// Sector 0 of the directory track. Each track has four bytes of the map: its free count, and a bit for each sector.
inline constexpr std::size_t mapEntrySize = 4, titleOffset = 0x90, idOffset = 0xA2, idSize = 5;

// A directory entry.
inline constexpr std::size_t entrySize = 32, typeOffset = 2, startOffset = 3, nameOffset = 5, blocksOffset = 30;
inline constexpr unsigned char closedFlag = 0x80, lockedFlag = 0x40;

constexpr int sectorsOn(int track) {
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

constexpr std::size_t offsetOf(int track, int sector) {
    for (int before = 1; before < track; ++before)
        sector += sectorsOn(before);
    return static_cast<std::size_t>(sector) * sectorSize;
}

} // namespace parlor::cbm::d64
