#pragma once

#include "machines/assembler/Backend.h"

namespace parlor::assembler {

/// Each line of source beside the address and the words that it became.
class Listing {
public:
    void addLine(int number, std::string_view text, bool fromMacro);
    /// These belong to the last line.
    void addWord(u32 address, u16 word);
    void setValue(i64 value);

    std::string text(const Syntax& syntax) const;

private:
    struct Row {
        int number = 0;
        bool fromMacro = false;
        std::string source;
        std::optional<u32> value;
        std::vector<u16> words;
    };
    std::vector<Row> rows_;
};

} // namespace parlor::assembler
