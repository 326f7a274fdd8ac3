#include "machines/vic20/Vic20.h"

namespace parlor::vic20 {

namespace {
// The first VIA's port A. The joystick's up, down and left lie together; its right is on the second VIA's port B.
constexpr int clockIn = 0x01, dataIn = 0x02, stickShift = 2, fireIn = 0x20, attentionOut = 0x80;
constexpr int rightIn = 0x80;
} // namespace

const u8* Vic20::romAt(u16 address) const {
    if ((cartridgeBlocks_ >> (address >> 10) & 1) != 0)
        return &ram_[address];
    if (address >= kernalStart)
        return &kernal_.bytes()[address - kernalStart];
    if (address >= basicStart)
        return &basic_.bytes()[address - basicStart];
    return address >= chargenStart && address < ioStart ? &chargen_.bytes()[address - chargenStart] : nullptr;
}

void Vic20::runVias() {
    for (Mos6522& via : vias_)
        via.runTo(cycle_);
}

void Vic20::wirePins() {
    namespace serial = commodore::serial;
    auto& [first, second] = vias_;

    const auto [lowSelects, lowReads] =
        matrix_.spread({.selects = (~second.driven(Mos6522::B) & 0xFF) | ((stick_ & stick::right) != 0 ? rightIn : 0),
                        .reads = ~second.driven(Mos6522::A) & 0xFF});
    second.setPins(Mos6522::A, static_cast<u8>(~lowReads));
    second.setPins(Mos6522::B, static_cast<u8>(~lowSelects));

    // The outputs reach the bus through inverters.
    drive_.setLines(cycle_, static_cast<u8>(((first.driven(Mos6522::A) & attentionOut) != 0 ? serial::attention : 0) |
                                            (second.control2(Mos6522::A) ? serial::clock : 0) |
                                            (second.control2(Mos6522::B) ? serial::data : 0)));
    const int bus = drive_.peekLines();
    const int low = ((bus & serial::clock) != 0 ? clockIn : 0) | ((bus & serial::data) != 0 ? dataIn : 0) |
                    (stick_ & (stick::up | stick::down | stick::left)) << stickShift |
                    ((stick_ & stick::fire) != 0 ? fireIn : 0);
    first.setPins(Mos6522::A, static_cast<u8>(first.driven(Mos6522::A) & ~low));
    first.setPins(Mos6522::B, first.driven(Mos6522::B));
}

} // namespace parlor::vic20
