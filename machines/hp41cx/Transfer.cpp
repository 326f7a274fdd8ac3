#include "machines/hp41cx/Transfer.h"

#include "machines/base/BadInput.h"
#include "machines/base/Number.h"
#include "machines/core/EditOffer.h"
#include "machines/formats/focal/Characters.h"
#include "machines/hp41cx/Display.h"
#include "machines/hp41cx/ExtendedMemory.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/hp41cx/Keyboard.h"
#include "machines/hp41cx/Programs.h"

#include <algorithm>
#include <cmath>

namespace parlor::hp41cx {
namespace {

constexpr int promptOpenFlag = 46;

bool shows(const Hp41cx& calculator, u16 annunciator) {
    return (calculator.lcd().annunciators() & annunciator) != 0;
}

/// Going into ALPHA mode and out again ends number entry and clears a message, and does nothing else.
void redisplay(Hp41cx& calculator) {
    calculator.tap(key::alpha);
    calculator.tap(key::alpha);
}

/// Switches it on, and backs out of whatever was half keyed in.
void makeReady(Hp41cx& calculator) {
    constexpr int longestPrompt = 10;
    constexpr Time untilNull = 2 * second;
    if (const auto held = calculator.heldKey())
        calculator.apply(KeyAction{*held, false});
    calculator.settle(2 * second);
    if (calculator.activity() == Activity::Off)
        calculator.tap(key::on);
    if (calculator.activity() != Activity::Idle)
        throw BadInput("the calculator is running a program: stop it with R/S first");
    if (shows(calculator, annunciator::shift))
        calculator.tap(key::shift);
    for (int taps = 0; taps < longestPrompt && calculator.memory().flag(promptOpenFlag); ++taps) {
        // Where ASN asks for a key, the back arrow would be that key. Held until NULL, it cancels either way.
        Output unheard = Output::discarding();
        calculator.apply(KeyAction{key::back, true});
        calculator.runUntil(calculator.now() + untilNull, unheard);
        calculator.tap(key::back);
    }
    if (shows(calculator, annunciator::alpha))
        calculator.tap(key::alpha);
    redisplay(calculator);
}

/// Drops the marks that part groups of three digits, if that is what they do.
bool dropGroupMarks(std::string& number, char mark) {
    for (auto at = number.find(mark); at != std::string::npos; at = number.find(mark, at)) {
        if (at == 0 || std::min(number.find_first_not_of("0123456789", at + 1), number.size()) != at + 4)
            return false;
        number.erase(at, 1);
    }
    return true;
}

void loadWithSize(Hp41cx& calculator, std::span<const focal::Program> programs, std::optional<std::size_t> size) {
    Hp41cx trial = calculator;
    makeReady(trial);
    if (shows(trial, annunciator::prgm))
        trial.tap(key::prgm);
    if (size)
        setSize(trial.memory(), *size);
    addPrograms(trial.memory(), programs);
    calculator = trial;
}

} // namespace

void loadPrograms(Hp41cx& calculator, std::span<const focal::Program> programs) {
    try {
        loadWithSize(calculator, programs, {});
    } catch (const NeedsSmallerSize& error) {
        throw EditOffer(error, fmt::format("Load it with SIZE {:03}", error.size),
                        [kept = std::vector(programs.begin(), programs.end()), size = error.size](Machine& machine) {
                            loadWithSize(hp41cx::calculator(machine), kept, size);
                        });
    }
}

void loadFile(Hp41cx& calculator, const StoredFile& file) {
    Hp41cx trial = calculator;
    makeReady(trial);
    addFile(trial.memory(), file);
    calculator = trial;
}

void clearMemory(Hp41cx& calculator) {
    if (const auto held = calculator.heldKey())
        calculator.apply(KeyAction{*held, false});
    // Either firmware takes a memory without its mark for a lost one.
    calculator.memory().write(reg::c, 0);
    calculator.apply(ResetAction{});
    calculator.settle();
}

void enterNumber(Hp41cx& calculator, double number) {
    const std::string written = fmt::format("{:.10g}", number);
    const auto split = std::min(written.find('e'), written.size());
    int exponent = split < written.size() ? std::stoi(written.substr(split + 1)) : 0;
    std::string mantissa = written.substr(number < 0 ? 1 : 0, split - (number < 0 ? 1 : 0));
    // The keyboard takes ten digits, and counts the zeros after the point among them.
    while (mantissa.starts_with("0.0") && mantissa.size() > 12) {
        mantissa.erase(2, 1);
        --exponent;
    }
    if (mantissa.starts_with("0."))
        mantissa.erase(0, 1);
    if (!std::isfinite(number) || std::abs(exponent) > 99)
        throw BadInput("the calculator's numbers lie between 1E-99 and 9.999999999E99");

    Hp41cx trial = calculator;
    makeReady(trial);
    // In USER mode these keys could have other functions.
    const bool userMode = shows(trial, annunciator::user);
    if (userMode)
        trial.tap(key::user);
    const auto keyIn = [&](std::string_view digits, bool negative) {
        for (const char digit : digits)
            trial.tap(digit >= '0' ? key::digits[static_cast<std::size_t>(digit - '0')] : key::point);
        if (negative)
            trial.tap(key::chs);
    };
    keyIn(number == 0 ? "0" : mantissa, number < 0);
    if (exponent != 0) {
        trial.tap(key::eex);
        keyIn(std::to_string(std::abs(exponent)), exponent < 0);
    }
    redisplay(trial);
    if (userMode)
        trial.tap(key::user);
    calculator = trial;
}

std::optional<double> readNumber(std::string_view text, bool commaIsRadix) {
    constexpr std::size_t longestNumber = 60;
    text = trimmed(text);
    if (text.size() > longestNumber)
        return {};
    std::string number = text.starts_with("−") ? "-" + std::string(text.substr(3)) : std::string(text);
    if (number.starts_with('+'))
        number.erase(0, 1);
    if (const auto gap = upperCase(number).find(" E"); gap != std::string::npos)
        number.erase(gap, 1);
    // Of two kinds of mark the last is the radix. One kind parts groups if it can, unless it is the calculator's radix.
    const auto comma = number.rfind(',');
    const auto point = number.rfind('.');
    const bool both = comma != std::string::npos && point != std::string::npos;
    const char groupMark = both ? (comma < point ? ',' : '.') : (commaIsRadix ? '.' : ',');
    if (std::string grouped = number; dropGroupMarks(grouped, groupMark) && !grouped.starts_with('0'))
        number = grouped;
    std::ranges::replace(number, ',', '.');
    return parseNumber(number);
}

std::string plainValue(u64 contents) {
    const std::string exact = valueText(contents);
    if (exact.starts_with("a:")) {
        Bytes text;
        for (int shift = 40; shift >= 0; shift -= 8) {
            if (const auto byte = static_cast<u8>(contents >> shift); byte != 0 || !text.empty())
                text.push_back(byte);
        }
        return '"' + focal::spellText(text, focal::Style::Display) + '"';
    }
    const std::optional<double> value = parseNumber(exact);
    if (!value)
        return fmt::format("${:014X}", contents); // synthetic programs make numbers with hexadecimal digits
    std::string plain = fmt::format("{:.10G}", *value);
    std::erase(plain, '+');
    return plain;
}

} // namespace parlor::hp41cx
