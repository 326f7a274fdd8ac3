#include "machines/assembler/command/Files.h"

#include "machines/assembler/Assembler.h"
#include "machines/core/BadInput.h"
#include "machines/core/Text.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <sys/stat.h>
#include <unistd.h>

namespace parlor::assembler {

std::optional<Bytes> readSource(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        return {};
    if (!S_ISREG(status.st_mode))
        throw BadInput("{} is not a regular file", quote(path));
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file)
        throw BadInput("cannot read {}: {}", quote(path), std::strerror(errno));
    Bytes bytes(std::min(static_cast<std::size_t>(status.st_size), limit::fileBytes) + 1);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    std::fclose(file);
    return bytes;
}

void writeOutput(const std::string& path, ByteView bytes) {
    struct stat status {};
    const bool isDevice = stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
    const std::string draft = isDevice ? path : fmt::format("{}.{}.tmp", path, getpid());
    std::FILE* file = std::fopen(draft.c_str(), "wb");
    bool written = file && (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size());
    written = file && std::fclose(file) == 0 && written;
    if (written && (isDevice || std::rename(draft.c_str(), path.c_str()) == 0))
        return;
    const std::string cause = std::strerror(errno);
    if (!isDevice)
        std::remove(draft.c_str());
    throw BadInput("cannot write {}: {}", quote(path), cause);
}

bool isSameFile(const std::string& one, const std::string& other) {
    struct stat a {};
    struct stat b {};
    return stat(one.c_str(), &a) == 0 && stat(other.c_str(), &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

} // namespace parlor::assembler
