#pragma once

#include "machines/core/Rom.h"

#include <array>

namespace parlor::hp41cx {

/// The sixteen ROM pages, each with up to four banks, unpacked from image files. It never changes once it is filled.
class RomMap {
public:
    static constexpr std::size_t pageWords = 4096, pageCount = 16, bankCount = 4, firstPort = 8;
    static constexpr std::size_t largestFile = std::size_t{512} * 1024;

    /// Adds a MOD file, or plain big-endian words, which begin at `firstPage`. Throws BadInput.
    void add(ByteView file, std::size_t firstPage);
    void remove(std::size_t page) { slots_[page] = {}; }

    /// An absent page reads as zeros, and an absent bank as the page's first.
    const u16* words(std::size_t page, std::size_t bank) const;
    bool holds(std::size_t page) const { return slots_[page].banks[0] != 0; }
    /// A bank instruction in one page switches the other too.
    bool switchTogether(std::size_t page, std::size_t other) const;

    /// The file is in the MOD format, or claims to be.
    static bool isMod(ByteView file);

private:
    using Page = std::array<u16, pageWords>;
    struct Slot {
        /// Indexes of pages_; 0 is none.
        std::array<std::size_t, bankCount> banks{};
        int bankGroup = 0;
    };

    void addMod(ByteView file);
    Page& newPage(std::size_t page, std::size_t bank);
    std::size_t freePort(std::size_t from, std::size_t step) const;

    std::vector<Page> pages_{1};
    std::array<Slot, pageCount> slots_{};
    int files_ = 0;
};

} // namespace parlor::hp41cx
