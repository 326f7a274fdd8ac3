#include "tests/support/Reference.h"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <nlohmann/json.hpp>
#include <zlib.h>

namespace parlor::test {
namespace {

std::filesystem::path referenceFolder() {
    const char* given = std::getenv("PARLOR_REFERENCE");
    return given != nullptr ? given : "../shared/reference";
}

} // namespace

bool hasReferenceData(const std::string& path) {
    return std::filesystem::exists(referenceFolder() / path);
}

int forEachReferenceCase(const std::string& path, const std::function<void(const nlohmann::json&)>& visit) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen((referenceFolder() / path).string().c_str(), "rb"),
                                                          gzclose);
    if (!file)
        throw std::runtime_error("cannot read the reference file " + path);
    int count = 0;
    std::string line;
    std::array<char, 65536> chunk{};
    while (gzgets(file.get(), chunk.data(), chunk.size()) != nullptr) {
        line += chunk.data();
        if (!line.ends_with('\n') && gzeof(file.get()) == 0)
            continue;
        if (line.find('{') != std::string::npos) {
            visit(nlohmann::json::parse(line));
            ++count;
        }
        line.clear();
    }
    return count;
}

} // namespace parlor::test
