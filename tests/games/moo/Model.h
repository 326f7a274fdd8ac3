#pragma once

#include "games/moo/Solver.h"

#include <algorithm>

/// The rules, written as the pencil game states them and apart from both the guest's and the coach's.
namespace parlor::moo::model {

inline Marks marksOf(const Digits& code, const Digits& guess) {
    Marks marks;
    for (std::size_t place = 0; place < code.size(); ++place)
        marks.bulls += code[place] == guess[place];
    for (u8 digit = 1; digit <= 9; ++digit)
        marks.cows += static_cast<int>(std::min(std::ranges::count(code, digit), std::ranges::count(guess, digit)));
    marks.cows -= marks.bulls;
    return marks;
}

/// All 6,561 of them.
inline std::vector<Digits> guesses() {
    std::vector<Digits> all;
    all.reserve(6561);
    for (int n = 0; n < 6561; ++n) {
        const auto digit = [n](int unit) { return static_cast<u8>(n / unit % 9 + 1); };
        all.push_back({digit(729), digit(81), digit(9), digit(1)});
    }
    return all;
}

inline std::vector<Digits> codes() {
    std::vector<Digits> all = guesses();
    std::erase_if(all, [](Digits digits) {
        std::ranges::sort(digits);
        return std::ranges::adjacent_find(digits) != digits.end();
    });
    return all;
}

} // namespace parlor::moo::model
