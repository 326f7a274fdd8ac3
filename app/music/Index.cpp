#include "app/music/Index.h"

#include "machines/base/Fields.h"

#include <QStringList>

namespace parlor::music {

std::string foldForSearch(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return static_cast<u8>(c) < 0x80; }))
        return lowerCase(text);
    QString folded = QString::fromUtf8(text).normalized(QString::NormalizationForm_KD).toCaseFolded();
    return folded.removeIf([](QChar c) { return c.isMark(); }).toStdString();
}

Entry::Entry(std::array<std::string, FieldCount> fields, u64 fileStamp) : text(std::move(fields)), stamp(fileStamp) {
    std::ranges::transform(text, folded.begin(), foldForSearch);
}

Query::Query(const QString& words, std::optional<Entry::Field> field, const QString& folder)
    : field_(field), folder_(folder.toStdString()) {
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts))
        words_.push_back(foldForSearch(word.toStdString()));
}

bool Query::matches(const Entry& entry) const {
    return entry.text[Entry::Path].starts_with(folder_) && std::ranges::all_of(words_, [&](const std::string& word) {
               const auto holds = [&](const std::string& text) { return text.find(word) != std::string::npos; };
               return field_ ? holds(entry.folded[*field_]) : std::ranges::any_of(entry.folded, holds);
           });
}

// The tunes are one run of bytes, in which each of the four texts and the stamp's digits end with a zero.

Bytes encodeIndex(const QString& collection, const Index& index) {
    std::string tunes;
    for (const Entry& entry : index) {
        for (const std::string& text : entry.text)
            tunes.append(text).push_back('\0');
        tunes.append(std::to_string(entry.stamp)).push_back('\0');
    }
    return encodeDocument(indexDocument,
                          {{"collection", collection.toStdString()}, {"tunes", Json::binary(toBytes(asBytes(tunes)))}});
}

Index decodeIndex(const QString& collection, ByteView file) {
    return readDocument(indexDocument, file, [&](const Json& body) {
        Index index;
        if (body.at("collection") != collection.toStdString())
            return index;
        std::string_view rest = asText(body.at("tunes").get_binary());
        const auto take = [&rest] {
            std::string text(rest.substr(0, rest.find('\0')));
            rest.remove_prefix(std::min(text.size() + 1, rest.size()));
            return text;
        };
        while (!rest.empty() && index.size() < mostTunes) {
            std::array fields{take(), take(), take(), take()};
            index.emplace_back(std::move(fields), std::strtoull(take().c_str(), nullptr, 10));
        }
        return index;
    });
}

} // namespace parlor::music
