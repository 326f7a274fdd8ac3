#pragma once

#include "machines/assembler/Program.h"

#include <unordered_map>

namespace parlor::assembler {

/// The symbols of this pass and of the one before, and the scopes of local names.
class SymbolTable {
public:
    enum class Kind : u8 { Label, Constant, Variable };

    explicit SymbolTable(bool dotLocals) : dotLocals_(dotLocals) {}

    void beginPass();
    /// This pass has defined the same symbols as the one before, with the same values.
    bool settled() const { return current_ == previous_; }
    /// One that has not settled, for an error message.
    std::string unsettledName() const;

    bool isLocal(std::string_view name) const;
    /// Throws BadInput for a second definition of anything but a Variable.
    void define(std::string_view name, i64 value, Kind kind);
    /// From the innermost scope that has it, in this pass or the one before.
    std::optional<i64> find(std::string_view name) const { return lookUp(name, true); }
    bool definedAbove(std::string_view name) const { return lookUp(name, false).has_value(); }

    void blankLine() { paragraph_ += expansions_.empty() ? 1 : 0; }
    /// Each expansion of a macro has local names of its own.
    void enterExpansion() { expansions_.push_back(++expansionCount_); }
    void leaveExpansion() { expansions_.pop_back(); }

    void exportTo(Program& program) const;

private:
    struct Symbol {
        i64 value = 0;
        Kind kind = Kind::Label;
        bool operator==(const Symbol&) const = default;
    };

    /// The key of a name within the first `depth` expansions. That of a local name holds a blank.
    std::string keyOf(std::string_view name, std::size_t depth) const;
    std::optional<i64> lookUp(std::string_view name, bool orPreviousPass) const;

    bool dotLocals_;
    std::unordered_map<std::string, Symbol> current_;
    std::unordered_map<std::string, Symbol> previous_;
    std::vector<int> expansions_;
    int expansionCount_ = 0;
    int paragraph_ = 0;
    int globalLabels_ = 0;
};

} // namespace parlor::assembler
