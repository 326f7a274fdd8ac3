#include "machines/chips/hp41/TimerChip.h"

#include "machines/core/Archive.h"

#include <algorithm>

namespace parlor::hp41 {
namespace {

constexpr i64 clockPeriod = 100'000'000'000'000;
constexpr i64 longestInterval = 100'000;
/// An owner's firmware resets the calendar unless it finds this in alarm B.
constexpr i64 warmStartMark = 9'999'999'999'000;

i64 fromBcd(u64 digits) {
    i64 value = 0;
    for (int shift = 52; shift >= 0; shift -= 4)
        value = value * 10 + static_cast<i64>(digits >> shift & 15);
    return value % clockPeriod;
}

u64 toBcd(i64 value) {
    u64 digits = 0;
    for (int shift = 0; value != 0; shift += 4, value /= 10)
        digits |= static_cast<u64>(value % 10) << shift;
    return digits;
}

} // namespace

i64 TimerChip::Channel::ticksToAlarm() const {
    return (alarm - clock - 1 + clockPeriod) % clockPeriod + 1;
}

void TimerChip::advanceClocks(i64 ticks) {
    for (unsigned i = 0; i < 2; ++i) {
        Channel& channel = channels_[i];
        if (!has(running + i))
            continue;
        if (has(alarmEnabled + i) && ticks >= channel.ticksToAlarm())
            set(alarmed + 2 * i, true);
        if (channel.clock + ticks >= clockPeriod)
            set(wrapped + 2 * i, true);
        channel.clock = (channel.clock + ticks) % clockPeriod;
    }
}

void TimerChip::advance(i64 ticks) {
    if (ticks == 0)
        return;
    advanceClocks(ticks);
    tickedInHold_ = holding_;
    if (!intervalRuns())
        return;
    if (intervalCount_ + ticks >= interval_)
        set(intervalOver, true);
    intervalCount_ = (intervalCount_ + ticks) % interval_;
}

void TimerChip::skip(i64 ticks) {
    if (ticks >= 0)
        advanceClocks(ticks % clockPeriod);
    else if (has(running))
        channels_[0].clock = std::max<i64>(0, channels_[0].clock + ticks);
}

void TimerChip::startCalendar(i64 ticks) {
    channels_[0].clock = std::clamp<i64>(ticks, 0, clockPeriod - 1);
    set(running, true);
    channels_[1].alarm = warmStartMark;
}

void TimerChip::write(unsigned n, u64 data) {
    Channel& channel = channels_[selected_];
    switch (n) {
    case 0x0: channel.clock = fromBcd(data); break;
    case 0x1:
        channel.clock = (fromBcd(data) + (tickedInHold_ && has(running + selected_) ? 1 : 0)) % clockPeriod;
        holding_ = tickedInHold_ = false;
        break;
    case 0x2: channel.alarm = fromBcd(data); break;
    case 0x3:
        if (selected_ == 0)
            status_ &= static_cast<u16>(data | ~0x3FU);
        else
            accuracy_ = data & 0x1FFF0;
        break;
    case 0x4: channel.scratch = data; break;
    case 0x5:
        interval_ = (fromBcd(data & 0xFFFFF) + longestInterval - 1) % longestInterval + 1;
        intervalCount_ = 0;
        set(intervalEnabled, true);
        break;
    case 0x7: set(intervalEnabled, false); break;
    case 0x8:
    case 0x9: set(testing + selected_, n == 0x9); break;
    case 0xA:
    case 0xB: set(alarmEnabled + selected_, n == 0xB); break;
    case 0xC:
    case 0xD: set(running + selected_, n == 0xD); break;
    case 0xE:
    case 0xF: selected_ = n == 0xE ? 1 : 0; break;
    default: break;
    }
}

u64 TimerChip::read(unsigned n) {
    const Channel& channel = channels_[selected_];
    switch (n) {
    case 0: return toBcd(channel.clock);
    case 1:
        holding_ = true;
        tickedInHold_ = false;
        return toBcd(channel.clock);
    case 2: return toBcd(channel.alarm);
    case 3: return selected_ == 0 ? status_ : accuracy_;
    case 4: return channel.scratch;
    case 5: return toBcd(intervalCount_);
    default: return 0;
    }
}

bool TimerChip::requestsService() const {
    return (status_ & 0x1F) != 0 && !has(poweredUp);
}

std::optional<i64> TimerChip::ticksToEvent() const {
    std::optional<i64> soonest;
    const auto consider = [&](i64 ticks) { soonest = std::min(soonest.value_or(ticks), ticks); };
    if (has(poweredUp))
        return {};
    for (unsigned i = 0; i < 2; ++i) {
        if (has(running + i))
            consider(clockPeriod - channels_[i].clock);
        if (has(running + i) && has(alarmEnabled + i))
            consider(channels_[i].ticksToAlarm());
    }
    if (intervalRuns())
        consider(interval_ - intervalCount_);
    return soonest;
}

void TimerChip::Channel::serialize(Archive& archive) {
    archive("clock", clock, 0, clockPeriod - 1);
    archive("alarm", alarm, 0, clockPeriod - 1);
    archive("scratch", scratch, 0, (u64{1} << 56) - 1);
}

void TimerChip::serialize(Archive& archive) {
    archive("channels", channels_);
    archive("selected", selected_, 0, 1);
    archive("status", status_, 0, 0x1FFF);
    archive("accuracy", accuracy_, 0, 0x1FFF0);
    archive("interval", interval_, 1, longestInterval);
    archive("intervalCount", intervalCount_, 0, interval_ - 1);
    archive("holding", holding_);
    archive("tickedInHold", tickedInHold_);
}

} // namespace parlor::hp41
