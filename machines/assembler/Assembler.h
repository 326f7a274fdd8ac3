#pragma once

#include "machines/assembler/Backend.h"

#include <functional>

namespace parlor::assembler {

/// Past any of these, assembly stops with an error.
namespace limit {
inline constexpr std::size_t fileBytes = 4 << 20;
inline constexpr std::size_t files = 1000;
inline constexpr std::size_t lineLength = 4096;
/// Lines and characters in one pass, with those that macros produce.
inline constexpr std::size_t lines = 500'000;
inline constexpr std::size_t characters = 16 << 20;
inline constexpr std::size_t words = 1 << 20;
/// Includes, macros and repeats within each other; brackets in an expression; and a back end's blocks.
inline constexpr std::size_t nesting = 64;
inline constexpr int passes = 64;
/// Lines and characters in all passes together, as a multiple of those allowed in one.
inline constexpr std::size_t fullPasses = 6;
inline constexpr std::size_t errors = 50;
} // namespace limit

struct Options {
    /// A file's contents, or nothing if there is no such file. May throw BadInput.
    std::function<std::optional<Bytes>(const std::string& path)> read;
    /// Searched after the folder of the file that asks.
    std::vector<std::string> includeFolders;
    std::map<std::string, i64, std::less<>> defines;
    bool wantsListing = false;
};

/// Faults in the source come back as Program::errors. Throws BadInput if the file itself cannot be read.
Program assemble(const std::string& path, Backend& backend, const Options& options);

/// The symbols as lines of "al 00C000 .name". Labels come before constants, so that an address goes by its label.
std::string symbolFile(const Program& program);

} // namespace parlor::assembler
