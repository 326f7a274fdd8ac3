#include "app/common/Files.h"

#include "machines/core/BadInput.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QSaveFile>

namespace parlor {
namespace {

/// A long path is known by its end.
std::string quotePath(const QString& path) {
    constexpr qsizetype longest = 72;
    return quote((path.size() > longest ? "..." + path.right(longest) : path).toStdString());
}

} // namespace

File readFile(const QString& path, std::size_t limit) {
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw BadInput("{} is a folder, not a file", quotePath(path));
    if (!file.open(QIODevice::ReadOnly))
        throw BadInput("cannot read {}: {}", quotePath(path), file.errorString().toStdString());
    File result{.name = QFileInfo(path).fileName().toStdString()};
    // A pipe or a device states no size, so the limit is watched while reading too.
    while (std::max(static_cast<std::size_t>(file.size()), result.bytes.size()) <= limit) {
        const QByteArray chunk = file.read(1 << 16);
        if (file.error() != QFile::NoError)
            throw BadInput("cannot read {}: {}", quotePath(path), file.errorString().toStdString());
        if (chunk.isEmpty())
            return result;
        result.bytes.insert(result.bytes.end(), chunk.begin(), chunk.end());
    }
    throw BadInput("{} is too large: the limit is {} MB", quotePath(path), limit >> 20);
}

void writeFile(const QString& path, ByteView bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(bytes).data(), size) != size || !file.commit())
        throw BadInput("cannot write {}: {}", quotePath(path), file.errorString().toStdString());
}

Bytes encodePng(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw BadInput("there is no picture yet");
    return {buffer.data().begin(), buffer.data().end()};
}

} // namespace parlor
