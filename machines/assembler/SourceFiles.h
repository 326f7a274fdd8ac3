#pragma once

#include "machines/assembler/Assembler.h"

namespace parlor::assembler {

struct SourceFile;

struct SourceLine {
    std::string_view text;
    const SourceFile* file = nullptr;
    int number = 0;
};

struct SourceFile {
    std::shared_ptr<const std::string> path;
    Bytes bytes;
    std::string text;
    std::vector<SourceLine> lines;
};

/// Reads each file once, however many passes there are.
class SourceFiles {
public:
    explicit SourceFiles(const Options& options) : options_(options) {}

    /// Looks beside `asker`, and then in the include folders. Throws BadInput.
    SourceFile& open(std::string_view name, const SourceFile* asker);
    static std::span<const SourceLine> linesOf(SourceFile& file);
    std::vector<std::string> paths() const;

private:
    SourceFile* load(const std::string& path);

    const Options& options_;
    /// Paths that were tried in vain have no file.
    std::map<std::string, std::optional<SourceFile>> files_;
    std::size_t bytes_ = 0;
};

} // namespace parlor::assembler
