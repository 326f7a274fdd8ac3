#pragma once

#include "machines/cpu/nut/Nut.h"

#include <bit>

namespace parlor::nut {

/// The serial adder, over the digits of a contiguous mask. It does all digits at once where that gives the same result.
struct Adder {
    Word mask = wordMask;
    bool decimal = false;

    struct Result {
        Word digits;
        bool carry;
    };

    Word lowestDigit() const { return mask & -mask; }

    Result add(Word x, Word y) const {
        x &= mask;
        y &= mask;
        if (!decimal)
            return {(x + y) & mask, x + y > mask};
        if (beyondNine(x) || beyondNine(y))
            return addDigitByDigit(x, y);
        // With 6 added, a decimal carry is a binary one. The digits that did not carry give their 6 back.
        const Word biased = x + (ones * 6 & mask);
        const Word sum = biased + y;
        const Word kept = ~(sum ^ biased ^ y) >> 4 & ones & mask;
        return {(sum - kept * 6) & mask, sum > mask};
    }

    Result subtract(Word x, Word y) const {
        x &= mask;
        y &= mask;
        const Word difference = x - y;
        if (!decimal)
            return {difference & mask, x < y};
        // Each digit that borrowed gains 10, and no carry leaves it.
        const Word tens = ((difference ^ x ^ y) >> 4 & ones & mask) * 10;
        return {plusWithinDigits(difference, tens), x < y};
    }

    /// Zero less `x` less one, in which every digit borrows.
    Result complement(Word x) const {
        const Word digits = ~x & mask;
        return {decimal ? plusWithinDigits(digits, ones * 10) : digits, true};
    }

private:
    static constexpr Word ones = 0x11'1111'1111'1111;

    static bool beyondNine(Word x) { return (x & (x << 1 | x << 2) & ones * 8) != 0; }

    Word plusWithinDigits(Word x, Word y) const {
        return (((x & ones * 7) + (y & ones * 7)) ^ ((x ^ y) & ones * 8)) & mask;
    }

    Result addDigitByDigit(Word x, Word y) const {
        Result result{0, false};
        for (int shift = std::countr_zero(mask); (mask >> shift) != 0; shift += 4) {
            const Word sum = (x >> shift & 15) + (y >> shift & 15) + (result.carry ? 1 : 0);
            result.carry = sum > 9;
            result.digits |= ((result.carry ? sum + 6 : sum) & 15) << shift;
        }
        return result;
    }
};

} // namespace parlor::nut
