#pragma once

#include "machines/formats/focal/Program.h"
#include "machines/hp41cx/Memory.h"

namespace parlor::hp41cx {

// Program memory by its documented layout, which an owner's ROMs share. Memory that is damaged holds no programs.

/// In the order of CATALOG 1.
std::vector<focal::Program> programsIn(const Memory& memory);
/// The registers between the last program and the key assignments.
std::size_t freeRegisters(const Memory& memory);

/// The program that the calculator's pointer is in.
struct CurrentProgram {
    /// Through its END.
    std::vector<Bytes> steps;
    /// How many of them lie before the pointer, which is the index of the one that R/S would run.
    std::size_t passed = 0;
    bool operator==(const CurrentProgram&) const = default;
};
CurrentProgram currentProgram(const Memory& memory);

/// Puts the programs after those already there, none of which moves, and the pointer at line 00 of the first.
/// One that is there already is not added again. Throws BadInput, with memory unchanged, if they do not fit.
void addPrograms(Memory& memory, std::span<const focal::Program> programs);

} // namespace parlor::hp41cx
