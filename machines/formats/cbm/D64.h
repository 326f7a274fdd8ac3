#pragma once

#include "machines/formats/cbm/Prg.h"

namespace parlor::cbm {

/// A view of a 1541 disk image of 35 or 40 tracks, with or without error bytes. What it finds wrong is BadInput.
class D64 {
public:
    enum class Kind : u8 { Deleted, Sequential, Program, User, Relative };
    struct Entry {
        std::string name;
        Kind kind = Kind::Deleted;
        bool closed = false;
        bool locked = false;
        int track = 0;
        int sector = 0;
        int blocks = 0;
    };
    static constexpr std::size_t largest = 197'376;
    /// As many as the directory's track has room for.
    static constexpr std::size_t mostFiles = 144;

    static bool hasImageSize(std::size_t size);
    explicit D64(ByteView image);

    ByteView sectorAt(int track, int sector) const;

    /// The disk's name, and its ID with the DOS type, both padded as stored.
    ByteView title() const;
    ByteView id() const;
    int freeBlocks() const;
    std::vector<Entry> directory() const;
    Bytes read(const Entry& entry) const;

private:
    bool hasSector(int track, int sector) const;
    std::vector<ByteView> chain(int track, int sector, std::string_view owner) const;

    ByteView image_;
    int tracks_ = 0;
};

/// The blocks that a program takes on a disk.
std::size_t blocksFor(const Program& program);
/// A 35-track disk that holds the given programs. Throws BadInput if they do not fit.
Bytes encodeD64(std::string_view title, const std::vector<NamedFile>& files);

} // namespace parlor::cbm
