#include "machines/chips/mos6526/Timer.h"

#include "machines/core/Archive.h"

namespace parlor::mos6526 {

void Timer::setLatch(bool high, u8 value) {
    latch_ = static_cast<u16>(high ? (latch_ & 0x00FF) | value << 8 : (latch_ & 0xFF00) | value);
    // While the counter is being loaded, it follows the latch.
    if ((stages_ & load2) != 0)
        counter_ = latch_;
    if (high && (control_ & start) == 0)
        stages_ |= load0;
}

void Timer::setControl(u8 value, bool countsCycles) {
    if ((value & ~control_ & start) != 0)
        toggle_ = true;
    if ((value & forceLoad) != 0)
        stages_ |= load0;
    control_ = value & static_cast<u8>(~forceLoad);
    countsCycles_ = countsCycles;
}

void Timer::pulse() {
    stages_ |= count1;
}

u16 Timer::advanced() const {
    int next = (stages_ & (count2 | load0 | load1 | stop0)) << 1;
    if ((control_ & start) != 0 && (countsCycles_ || (stages_ & count1) != 0))
        next |= count2;
    if ((control_ & oneShot) != 0)
        next |= stop0;
    return static_cast<u16>(next);
}

bool Timer::tick() {
    if ((stages_ & count3) != 0)
        --counter_;
    stages_ = advanced();
    if (counter_ == 0 && (stages_ & count3) != 0) {
        stages_ |= underflow | load2;
        toggle_ = !toggle_;
        if ((stages_ & (stop0 | stop1)) != 0) {
            control_ &= static_cast<u8>(~start);
            stages_ &= static_cast<u16>(~count2);
        }
    }
    if ((stages_ & load2) != 0) {
        counter_ = latch_;
        stages_ &= static_cast<u16>(~count3);
    }
    return underflowed();
}

i64 Timer::quietCycles() const {
    if (advanced() != stages_)
        return 0;
    if ((stages_ & count3) == 0)
        return std::numeric_limits<i32>::max();
    return counter_ == 0 ? 0 : counter_ - 1;
}

void Timer::serialize(Archive& archive) {
    archive("counter", counter_);
    archive("latch", latch_);
    archive("control", control_);
    archive("countsCycles", countsCycles_);
    archive("toggle", toggle_);
    archive("stages", stages_);
}

} // namespace parlor::mos6526
