#pragma once

#include "machines/base/Document.h"
#include "machines/music/Music.h"

#include <QString>

namespace parlor::music {

/// One tune of a collection.
struct Entry {
    enum Field : u8 { Title, Author, Released, Path, FieldCount };

    /// The path is from the top of the collection.
    std::array<std::string, FieldCount> text;
    /// The same, for searching and sorting.
    std::array<std::string, FieldCount> folded;
    /// Changes when the file does.
    u64 stamp = 0;

    Entry(std::array<std::string, FieldCount> fields, u64 fileStamp);
    bool operator==(const Entry&) const = default;
};

using Index = std::vector<Entry>;
inline constexpr std::size_t mostTunes = 200'000;

/// Without letter case and accents.
std::string foldForSearch(std::string_view text);

/// What is typed into the search: every word must be found, in the one field or in any.
class Query {
public:
    Query() = default;
    /// `folder` is empty, or ends with a slash.
    Query(const QString& words, std::optional<Entry::Field> field, const QString& folder);

    bool matches(const Entry& entry) const;

private:
    std::vector<std::string> words_;
    std::optional<Entry::Field> field_;
    std::string folder_;
};

inline constexpr DocumentKind indexDocument{"TUNS", 1, "an index of tunes"};

/// The index as it is kept between runs.
Bytes encodeIndex(const QString& collection, const Index& index);
/// Empty if it is of another collection. Throws BadInput.
Index decodeIndex(const QString& collection, ByteView file);

} // namespace parlor::music
