#include "machines/chips/mc6821/Mc6821.h"

namespace parlor {

namespace {
constexpr u16 controlLine = 1, portLine = 2;
}

u8 Mc6821::Port::readData(u8 pins) {
    flag_ = flag_ && !(control_ & selectData);
    return peekData(pins);
}

void Mc6821::Port::serialize(Archive& archive) {
    archive("output", output_);
    archive("direction", direction_);
    archive("control", control_, 0, writableBits);
    archive("flag", flag_);
}

u8 Mc6821::peek(u16 address, u8 pinsA, u8 pinsB) const {
    return Mc6821(*this).read(address, pinsA, pinsB);
}

u8 Mc6821::read(u16 address, u8 pinsA, u8 pinsB) {
    Port& port = address & portLine ? b : a;
    return address & controlLine ? port.control() : port.readData(address & portLine ? pinsB : pinsA);
}

void Mc6821::write(u16 address, u8 value) {
    Port& port = address & portLine ? b : a;
    address& controlLine ? port.writeControl(value) : port.writeData(value);
}

void Mc6821::serialize(Archive& archive) {
    archive("a", a);
    archive("b", b);
}

} // namespace parlor
