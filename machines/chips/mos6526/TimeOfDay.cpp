#include "machines/chips/mos6526/TimeOfDay.h"

#include "machines/core/Archive.h"

#include <utility>

namespace parlor::mos6526 {

namespace {

/// Each digit is a binary counter that carries only from its last value, so invalid ones count on until they wrap.
bool countDigit(u8& digits, int shift, int mask, int last) {
    const int digit = digits >> shift & mask;
    const int next = digit == last ? 0 : (digit + 1) & mask;
    digits = static_cast<u8>((digits & ~(mask << shift)) | next << shift);
    return digit == last;
}

bool countSixty(u8& digits) {
    return countDigit(digits, 0, 15, 9) && countDigit(digits, 4, 7, 5);
}

} // namespace

u8 TimeOfDay::read(std::size_t index) {
    const u8 value = peek(index);
    if (index == hours && !std::exchange(latched_, true))
        latch_ = time_;
    if (index == tenths)
        latched_ = false;
    return value;
}

bool TimeOfDay::setTime(std::size_t index, u8 value) {
    if (index == hours) {
        running_ = false;
        // The logic that turns the half of the day at twelve cannot tell a write from a carry.
        if ((value & 0x1F) == 0x12)
            value ^= afternoon;
    }
    if (index == tenths && !std::exchange(running_, true))
        divider_ = 0;
    return change(time_[index], value & masks[index]);
}

bool TimeOfDay::setAlarm(std::size_t index, u8 value) {
    return change(alarm_[index], value & masks[index]);
}

bool TimeOfDay::change(u8& digits, u8 value) {
    return std::exchange(digits, value) != value && time_ == alarm_;
}

bool TimeOfDay::pulse(bool fiftyHertz) {
    if (!running_)
        return false;
    if (++divider_ != (fiftyHertz ? 5 : 6)) {
        divider_ %= 6;
        return false;
    }
    divider_ = 0;
    advance();
    return time_ == alarm_;
}

void TimeOfDay::advance() {
    if (!countDigit(time_[tenths], 0, 15, 9) || !countSixty(time_[seconds]) || !countSixty(time_[minutes]))
        return;
    const int hour = time_[hours] & 0x1F;
    int next = (hour & 0x10) | ((hour + 1) & 0x0F);
    if (hour == 0x09)
        next = 0x10;
    if (hour == 0x12)
        next = 0x01;
    time_[hours] = static_cast<u8>(((time_[hours] & afternoon) ^ (next == 0x12 ? afternoon : 0)) | next);
}

void TimeOfDay::serialize(Archive& archive) {
    archive("time", time_);
    archive("latch", latch_);
    archive("alarm", alarm_);
    archive("latched", latched_);
    archive("running", running_);
    archive("divider", divider_, 0, 5);
}

} // namespace parlor::mos6526
