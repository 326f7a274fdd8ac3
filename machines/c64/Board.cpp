#include "machines/c64/Board.h"

namespace parlor::c64 {

Board::Board(Mos6567::Model video, Mos6526::Model cia) : vic(video), cia1(cia), cia2(cia) {
    // The RAM chips wake in stripes, and a few programs count on that.
    for (std::size_t address = 0; address < ram.size(); ++address)
        ram[address] = (((address + 2) >> 2 ^ address >> 14) & 1) != 0 ? 0xFF : 0x00;
}

Board::Device Board::deviceAt(u16 address) {
    using enum Device;
    static constexpr std::array pages{Vic,    Vic,    Vic,    Vic,    Sid,  Sid,  Sid,     Sid,
                                      Colors, Colors, Colors, Colors, Cia1, Cia2, Nothing, Nothing};
    return pages[address >> 8 & 15];
}

Clock Board::clock() const {
    return isPal() ? Clock{17'734'475, 18} : Clock{14'318'180, 14};
}

i64 Board::nextMainsPulse() const {
    const Clock crystal = clock();
    const i64 divisor = crystal.seconds * (isPal() ? 50 : 60);
    const i64 pulse = cycle * divisor / crystal.ticks + 1;
    return (pulse * crystal.ticks + divisor - 1) / divisor;
}

Mos6567::Memory Board::videoMemory() const {
    Mos6567::Memory memory{.colors = colors.data()};
    for (std::size_t quarter = 0; quarter < memory.quarters.size(); ++quarter)
        memory.quarters[quarter] = &ram[videoBank() + quarter * 0x1000];
    if ((videoBank() & 0x4000) == 0) {
        memory.quarters[1] = characters.bytes().data();
        memory.romQuarters = 1 << 1;
    }
    return memory;
}

const u8* Board::pageAt(u16 address) const {
    switch (port.bankAt(address)) {
    case Bank::Basic: return &basic.bytes()[address & 0x1000];
    case Bank::Kernal: return &kernal.bytes()[address & 0x1000];
    case Bank::Characters: return characters.bytes().data();
    case Bank::Io: return nullptr;
    default: return &ram[address & 0xF000];
    }
}

u8 Board::peek(u16 address) const {
    if (address < 2)
        return port.read(address, cycle);
    if (const u8* page = pageAt(address))
        return page[address & 0xFFF];
    const auto reg = static_cast<Mos6526::Register>(address & 15);
    switch (deviceAt(address)) {
    case Device::Vic: return vic.peek(address);
    case Device::Sid: return sid.peek(address);
    case Device::Colors: return colors[address & 0x3FF];
    case Device::Cia1:
        if (reg > Mos6526::PortB)
            return cia1.peek(reg);
        return reg == Mos6526::PortA ? controlLines().a : controlLines().b;
    case Device::Cia2: return reg == Mos6526::PortA ? serialPort() : cia2.peek(reg);
    default: return vic.lastRead(videoMemory());
    }
}

u8 Board::serialPort() const {
    const u8 driven = cia2.portA();
    return static_cast<u8>((driven & 0x3F) | (~driven & 0x30) << 2);
}

void Board::serialize(Archive& archive) {
    archive("vic", vic);
    archive("cycle", cycle, 0, clock().tickAt(never / 2));
    archive("cpu", cpu);
    archive("port", port);
    archive("cia1", cia1);
    archive("cia2", cia2);
    archive("sid", sid);
    archive("controls", controls);
    archive("basic", basic);
    archive("kernal", kernal);
    archive("chargen", characters);
    archive("colors", colors);
    archive("ram", ram);
    archive("takesReports", takesReports);
    archive("report", report, -1, 255);
    if (!archive.loading())
        return;
    for (u8& color : colors)
        color &= 15;
    cia1.resumeAt(cycle);
    cia2.resumeAt(cycle);
    sid.resumeAt(cycle);
}

} // namespace parlor::c64
