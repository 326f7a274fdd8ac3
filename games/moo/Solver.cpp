#include "games/moo/Solver.h"

#include <algorithm>
#include <cmath>

namespace parlor::moo {
namespace {

/// Four digits in a form that is quick to score: a byte for each, and a bit for each value that occurs.
struct Packed {
    Digits digits;
    u32 places = 0;
    u32 values = 0;

    explicit Packed(const Digits& source) : digits(source) {
        for (const u8 digit : digits) {
            places = places << 8 | (digit & 15U);
            values |= 1U << (digit & 15U);
        }
    }
};

constexpr std::size_t outcomeCount = 25;

constexpr std::size_t outcomeOf(Marks marks) {
    return static_cast<std::size_t>(marks.bulls) * 5 + static_cast<std::size_t>(marks.cows);
}

Marks marksOf(const Packed& code, const Packed& guess) {
    static constexpr auto bitCounts = [] {
        std::array<u8, 1024> counts{};
        for (std::size_t bits = 1; bits < counts.size(); ++bits)
            counts[bits] = static_cast<u8>(counts[bits / 2] + bits % 2);
        return counts;
    }();
    // Adding 15 to each byte carries into its bit 4 unless the byte is 0, and the product sums those bits.
    const u32 unequal = ((code.places ^ guess.places) + 0x0F0F0F0F) >> 4 & 0x01010101;
    const int bulls = 4 - static_cast<int>(unequal * 0x01010101 >> 24);
    return {bulls, bitCounts[code.values & guess.values] - bulls};
}

const std::vector<Packed>& allCodes() {
    static const std::vector<Packed> codes = [] {
        std::vector<Packed> list;
        for (int number = 1234; number <= 9876; ++number) {
            Digits digits{};
            for (int place = 3, rest = number; place >= 0; --place, rest /= 10)
                digits[static_cast<std::size_t>(place)] = static_cast<u8>(rest % 10);
            if (std::ranges::all_of(digits,
                                    [&](u8 digit) { return digit != 0 && std::ranges::count(digits, digit) == 1; }))
                list.emplace_back(digits);
        }
        return list;
    }();
    return codes;
}

/// Lower is better: the information still missing after the guess, summed over the codes. It is rounded, so that
/// equal guesses are equal on every host, and its lowest bit says that the guess cannot win at once.
i64 costOf(const Packed& guess, const std::vector<Packed>& possible) {
    std::array<int, outcomeCount> counts{};
    for (const Packed& code : possible)
        ++counts[outcomeOf(marksOf(code, guess))];
    i64 missing = 0;
    for (const int count : counts)
        missing += count > 1 ? std::llround(count * std::log2(count) * 1000) : 0;
    return missing * 2 + (counts[outcomeOf({4, 0})] == 0 ? 1 : 0);
}

} // namespace

Suggestion suggest(std::span<const Turn> board) {
    std::vector<Packed> possible = allCodes();
    for (const Turn& turn : board)
        std::erase_if(possible, [&, guess = Packed(turn.guess)](const Packed& code) {
            return marksOf(code, guess) != turn.marks;
        });
    if (possible.empty())
        return {};

    const Packed* best = &possible.front();
    if (!board.empty()) { // all first guesses are alike
        i64 least = costOf(*best, possible);
        for (const Packed& guess : allCodes()) {
            if (const i64 cost = costOf(guess, possible); cost < least) {
                least = cost;
                best = &guess;
            }
        }
    }
    return {static_cast<int>(possible.size()), best->digits};
}

std::string toText(const Digits& digits) {
    std::string text;
    for (const u8 digit : digits)
        text += digit >= 1 && digit <= 9 ? static_cast<char>('0' + digit) : '?';
    return text;
}

} // namespace parlor::moo
