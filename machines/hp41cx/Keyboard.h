#pragma once

#include "machines/core/Keys.h"

#include <array>

namespace parlor::hp41cx {

/// Key::code is the hardware's code: the column's in the high digit, the row's in the low one.
namespace key {
// clang-format off
inline constexpr int on = 0x18, user = 0xC6, prgm = 0xC5, alpha = 0xC4;
inline constexpr int sigmaPlus = 0x10, reciprocal = 0x30, squareRoot = 0x70, log = 0x80, ln = 0xC0;
inline constexpr int exchange = 0x11, rollDown = 0x31, sin = 0x71, cos = 0x81, tan = 0xC1;
inline constexpr int shift = 0x12, xeq = 0x32, sto = 0x72, rcl = 0x82, sst = 0xC2;
inline constexpr int enter = 0x13, chs = 0x73, eex = 0x83, back = 0xC3;
inline constexpr int minus = 0x14, plus = 0x15, times = 0x16, divide = 0x17, point = 0x77, runStop = 0x87;
inline constexpr std::array digits{0x37, 0x36, 0x76, 0x86, 0x35, 0x75, 0x85, 0x34, 0x74, 0x84};
// clang-format on
} // namespace key

/// All 39, row by row from the switches down.
std::vector<Key> keyTable();
bool isKey(int code);

/// The keys that stand for a host key. `shifted` says that the gold key has been pressed already.
Keystrokes keystrokesFor(HostKey host, bool alphaMode, bool shifted);

} // namespace parlor::hp41cx
