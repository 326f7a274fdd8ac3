#include "machines/chips/mos6526/Shifter.h"

#include "machines/core/Archive.h"

#include <utility>

namespace parlor::mos6526 {

namespace {
constexpr u8 edgesPerByte = 16, offerDelay = 2, reportDelay = 4;
}

void Shifter::write(u8 value) {
    data_ = value;
    if (sending_)
        offered_ = offerDelay;
}

bool Shifter::setSending(bool sending, bool early) {
    if (std::exchange(sending_, sending) == sending)
        return false;
    if (sending)
        return std::exchange(cutOff_, false);
    // The bit counter sees CNT three cycles late, with a glitch before that which differs between batches.
    const auto wasLow = [&](int cyclesAgo) { return (clock_ >> cyclesAgo & 1) != 0; };
    const bool glitch = wasLow(1) && !wasLow(2) && report_ == 0;
    cutOff_ = wasLow(3) || wasLow(4) || glitch || (early && wasLow(2));
    full_ = false;
    offered_ = report_ = edges_ = clock_ = 0;
    return false;
}

bool Shifter::tick(bool underflow) {
    const bool reports = report_ != 0 && --report_ == 0;
    if (offered_ != 0 && --offered_ == 0)
        full_ = true;
    // A latch of zero holds the timer's output high, which gives no further edge.
    const bool edge = !std::exchange(underflowed_, underflow) && underflow;
    if (underflow && edges_ == 0 && std::exchange(full_, false))
        edges_ = edgesPerByte - 1;
    else if (edge && edges_ != 0 && --edges_ == 1)
        report_ = reportDelay;
    clock_ = static_cast<u8>(clock_ << 1 | (edges_ & 1));
    return reports;
}

void Shifter::serialize(Archive& archive) {
    archive("data", data_);
    archive("sending", sending_);
    archive("full", full_);
    archive("offered", offered_, 0, offerDelay);
    archive("report", report_, 0, reportDelay);
    archive("edges", edges_, 0, edgesPerByte);
    archive("clock", clock_);
    archive("underflowed", underflowed_);
    archive("cutOff", cutOff_);
}

} // namespace parlor::mos6526
