#pragma once

#include "machines/assembler/Assembler.h"
#include "machines/assembler/mc6809/Mc6809Backend.h"

namespace parlor::test {

using Files = std::map<std::string, std::string>;

/// Assembles 6809 source, as the file main.asm among the others.
inline assembler::Program assemble6809(const std::string& source, Files files = {}, assembler::Options options = {}) {
    files["main.asm"] = source;
    options.read = [&](const std::string& path) {
        return files.contains(path) ? std::optional(toBytes(asBytes(files[path]))) : std::nullopt;
    };
    assembler::Mc6809Backend backend;
    return assembler::assemble("main.asm", backend, options);
}

/// Its bytes in hexadecimal, or else its first error.
inline std::string outcomeOf(const assembler::Program& program) {
    if (!program.errors.empty())
        return program.errors.front().text();
    std::string text;
    for (const assembler::Segment& segment : program.segments)
        for (const u16 byte : segment.words)
            text += {"0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    return text;
}

} // namespace parlor::test
