#include "machines/chips/mos6526/Interrupts.h"

#include "machines/core/Archive.h"

#include <utility>

namespace parlor::mos6526 {

u8 Interrupts::read(Model model) {
    const bool late = model == Model::Mos6526;
    const auto value = static_cast<u8>(flags_ | stale_ | (rising_ && !late ? any : 0));
    stale_ = late ? (rising_ ? any : flags_ & any) : value;
    flags_ = 0;
    line_ = rising_ = false;
    reads_ |= 1;
    return value;
}

void Interrupts::setMask(u8 value) {
    mask_ = static_cast<u8>(((value & any) != 0 ? mask_ | value : mask_ & ~value) & 0x1F);
    // The mask is too late to stop an interrupt that is on its way, unless a read two cycles ago is still clearing.
    if ((reads_ & 4) != 0 && (flags_ & mask_) == 0)
        rising_ = false;
}

void Interrupts::tick(Model model, u8 sources) {
    const bool justRead = (reads_ & 1) != 0;
    reads_ = reads_ << 1 & 7;
    if (!justRead)
        stale_ = 0;
    flags_ |= sources;
    const bool wanted = (flags_ & mask_) != 0;
    const bool slow = model == Model::Mos6526 || justRead;
    if (rising_ || (wanted && !slow)) {
        line_ = true;
        flags_ |= any;
    }
    rising_ = wanted && !line_;
    // A 6526 loses timer B's flag, though not its interrupt, to a read in the cycle before.
    if (model == Model::Mos6526 && justRead)
        flags_ &= static_cast<u8>(~timerB);
}

void Interrupts::serialize(Archive& archive) {
    archive("flags", flags_);
    archive("mask", mask_, 0, 0x1F);
    archive("line", line_);
    archive("rising", rising_);
    archive("reads", reads_, 0, 7);
    archive("stale", stale_);
}

} // namespace parlor::mos6526
