#include "machines/formats/focal/Program.h"

#include "machines/formats/focal/Characters.h"

#include <algorithm>
#include <array>
#include <utility>

namespace parlor::focal {
namespace {

constexpr std::array<u8, endSize> plainEnd{code::global, 0, code::unpackedEnd};

bool isDigitEntry(u8 byte) {
    return byte >= code::digit && byte <= code::minus;
}

bool isGlobal(ByteView step) {
    return step.size() >= endSize && step[0] >= code::global && step[0] < code::exchange;
}

/// Zeroes a step's link, assigned key or cached jump.
void forgetPlace(std::span<u8> step) {
    const u8 first = step[0];
    if (isGlobalLabel(step)) {
        step[0] = code::global;
        step[1] = 0;
        if (step.size() > 3)
            step[3] = 0;
    } else if (first >= code::shortGto && first < code::global) {
        step[1] = 0;
    } else if (first >= code::gto && first < code::text) {
        step[0] &= 0xF0;
        step[1] = 0;
        step[2] &= 0x7F;
    }
}

} // namespace

std::size_t stepLength(ByteView bytes) {
    const auto at = [&](std::size_t index) { return index < bytes.size() ? bytes[index] : u8{0}; };
    const u8 first = at(0);
    if (isDigitEntry(first))
        return static_cast<std::size_t>(std::find_if_not(bytes.begin(), bytes.end(), isDigitEntry) - bytes.begin());
    if (first >= code::gtoName && first < code::shortRcl)
        return 2U + (at(1) & 0xFU);
    if (first < code::rcl)
        return 1;
    if (first < code::global || first == code::exchange || first == code::lbl)
        return 2;
    if (first < code::exchange)
        return at(2) >= code::text ? 3U + (at(2) & 0xFU) : 3U;
    return first < code::text ? 3U : 1U + (first & 0xFU);
}

std::vector<ByteView> stepsOf(ByteView bytes) {
    std::vector<ByteView> steps;
    while (!bytes.empty()) {
        const std::size_t length = stepLength(bytes);
        if (length > bytes.size())
            break;
        if (bytes[0] != code::null)
            steps.push_back(bytes.first(length));
        bytes = bytes.subspan(length);
    }
    return steps;
}

bool isNumber(ByteView step) {
    return !step.empty() && isDigitEntry(step[0]);
}

bool isEnd(ByteView step) {
    return isGlobal(step) && step[2] < code::text;
}

bool isGlobalLabel(ByteView step) {
    return isGlobal(step) && step[2] >= code::text;
}

ByteView labelName(ByteView step) {
    return step.subspan(std::min<std::size_t>(step.size(), 4));
}

std::string nameOf(const Program& program) {
    for (const ByteView step : stepsOf(program)) {
        if (isGlobalLabel(step))
            return spellText(labelName(step), Style::Display);
    }
    return {};
}

void ProgramBuilder::add(ByteView step) {
    if (isEnd(step)) {
        if (isOpen()) {
            open_.insert(open_.end(), plainEnd.begin(), plainEnd.end());
            programs_.push_back(std::exchange(open_, {}));
        }
    } else {
        if (afterNumber_ && isNumber(step))
            open_.push_back(code::null);
        open_.insert(open_.end(), step.begin(), step.end());
        forgetPlace(std::span(open_).last(step.size()));
    }
    afterNumber_ = isNumber(step);
}

std::vector<Program> ProgramBuilder::finish() {
    add(plainEnd);
    return std::exchange(programs_, {});
}

} // namespace parlor::focal
