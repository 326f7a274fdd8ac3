#include "machines/assembler/command/Files.h"

#include "machines/assembler/Assembler.h"
#include "machines/core/BadInput.h"
#include "machines/core/Text.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

namespace parlor::assembler {
namespace {

namespace fs = std::filesystem;

/// Creates a file beside `path`, under a name that no other has, which it leaves in `draft`.
std::FILE* openDraft(const std::string& path, std::string& draft) {
    constexpr int mostDrafts = 100;
    for (int number = 1;; ++number) {
        draft = fmt::format("{}.{}.tmp", path, number);
        std::FILE* file = std::fopen(draft.c_str(), "wbx");
        if (file || errno != EEXIST || number == mostDrafts)
            return file;
    }
}

} // namespace

std::optional<Bytes> readSource(const std::string& path) {
    std::error_code error;
    if (!fs::exists(path, error))
        return {};
    if (!fs::is_regular_file(path, error))
        throw BadInput("{} is not a regular file", quote(path));
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file)
        throw BadInput("cannot read {}: {}", quote(path), std::strerror(errno));
    Bytes bytes(std::min<std::uintmax_t>(fs::file_size(path, error), limit::fileBytes) + 1);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
    std::fclose(file);
    return bytes;
}

void writeOutput(const std::string& path, ByteView bytes) {
    std::error_code error;
    const bool isDevice = fs::exists(path, error) && !fs::is_regular_file(path, error);
    std::string draft;
    std::FILE* file = isDevice ? std::fopen(path.c_str(), "wb") : openDraft(path, draft);
    if (!file)
        throw BadInput("cannot write {}: {}", quote(path), std::strerror(errno));
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    error.clear();
    if (std::fclose(file) != 0 || !written)
        error.assign(errno, std::generic_category());
    else if (!isDevice)
        fs::rename(draft, path, error);
    if (!error)
        return;
    if (!isDevice)
        std::remove(draft.c_str());
    throw BadInput("cannot write {}: {}", quote(path), error.message());
}

bool isSameFile(const std::string& one, const std::string& other) {
    std::error_code error;
    return fs::equivalent(one, other, error);
}

} // namespace parlor::assembler
