#pragma once

#include "machines/formats/focal/Characters.h"

#include <optional>

namespace parlor::focal {

/// A function that can be a step of a program.
struct Function {
    /// As the calculator shows it.
    std::string_view name;
    /// Its byte, or its two bytes if it is an XROM function.
    u16 code = 0;
    /// A bare HP-41CX has it.
    bool builtIn = true;

    bool takesOperand() const;
    std::string spelled(Style style) const;
};

/// By any of its published spellings, in any letter case.
const Function* findFunction(std::string_view name);
const Function* functionWithCode(u16 code);

/// The function that a mistyped word most likely means.
std::string_view nearestName(std::string_view word);
/// It is one slip of the keys, at most, from a function's name.
bool isNearlyAName(std::string_view word);

/// Upper case, with symbols in ASCII: "x≠y?" is "X#Y?".
std::string foldSpelling(std::string_view word);

/// An operand from 0 to 127 by its name, if it has one: the labels A to J and a to e, and the stack.
std::optional<u8> findOperand(std::string_view name);
/// Empty for one that is written as a number.
std::string_view operandName(u8 operand);

} // namespace parlor::focal
