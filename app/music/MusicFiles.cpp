#include "app/music/MusicFiles.h"

#include "app/common/Files.h"
#include "machines/base/BadInput.h"
#include "machines/base/Text.h"

#include <QFileInfo>
#include <zip.h>

namespace parlor::music {
namespace {

std::string quotedName(const QString& path) {
    return quote(QFileInfo(path).fileName().toStdString());
}

} // namespace

ZipOnDisk::ZipOnDisk(const QString& path)
    : path_(path), modified_(QFileInfo(path).lastModified()), archive_(nullptr, zip_discard) {
    int code = 0;
    archive_.reset(zip_open(pathOf(path).c_str(), ZIP_RDONLY, &code));
    if (!archive_) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw BadInput("cannot read {}: {}", quotedName(path), cause);
    }
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive_.get(), 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        names_ << QString::fromUtf8(zip_get_name(archive_.get(), index, 0)).replace('\\', '/');
        indexes_.insert(names_.back(), names_.size() - 1);
    }
}

bool ZipOnDisk::isCurrent() const {
    return QFileInfo(path_).lastModified() == modified_;
}

u32 ZipOnDisk::checksum(qsizetype index) const {
    zip_stat_t facts{};
    zip_stat_index(archive_.get(), static_cast<zip_uint64_t>(index), 0, &facts);
    return facts.crc;
}

Bytes ZipOnDisk::read(qsizetype index, std::size_t most) const {
    constexpr std::size_t chunk = 1 << 16;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> member(
        zip_fopen_index(archive_.get(), static_cast<zip_uint64_t>(index), 0), zip_fclose);
    if (!member)
        throw BadInput("cannot read {}: {}", quotedName(names_[index]), zip_strerror(archive_.get()));
    Bytes bytes;
    for (zip_int64_t got = 1; got > 0 && bytes.size() < most;) {
        const std::size_t had = bytes.size();
        bytes.resize(std::min(had + chunk, most));
        got = zip_fread(member.get(), bytes.data() + had, bytes.size() - had);
        if (got < 0)
            throw BadInput("cannot read {}: {}", quotedName(names_[index]), zip_file_strerror(member.get()));
        bytes.resize(had + static_cast<std::size_t>(got));
    }
    return bytes;
}

std::optional<QString> MusicFiles::enterZip(const QString& location) {
    const QLatin1String mark(".zip/");
    for (qsizetype at = 0; (at = location.indexOf(mark, at, Qt::CaseInsensitive)) >= 0;) {
        at += mark.size();
        const QString path = location.left(at - 1);
        if (!QFileInfo(path).isFile())
            continue;
        if (!zip_ || zip_->path() != path || !zip_->isCurrent())
            zip_ = std::make_unique<ZipOnDisk>(path);
        return location.mid(at);
    }
    return {};
}

bool MusicFiles::exists(const QString& location) {
    try {
        const std::optional<QString> name = enterZip(location);
        return name ? zip_->indexOf(*name) >= 0 : QFileInfo(location).isFile();
    } catch (const BadInput&) {
        return false;
    }
}

Bytes MusicFiles::read(const QString& location, std::size_t limit) {
    const std::optional<QString> name = enterZip(location);
    if (!exists(location))
        throw BadInput("there is no file {}", quote(location.right(72).toStdString()));
    Bytes bytes = name ? zip_->read(zip_->indexOf(*name), limit + 1) : readRegularFile(pathOf(location)).bytes;
    if (bytes.size() > limit)
        throw BadInput("{} is too large: the limit is {} bytes", quotedName(location), limit);
    return bytes;
}

} // namespace parlor::music
