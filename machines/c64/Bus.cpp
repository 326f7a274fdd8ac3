#include "machines/c64/Bus.h"

#include "machines/cpu/mos6502/Execute.h"

#include <algorithm>

namespace parlor::c64 {

namespace {

using Device = Board::Device;

constexpr u16 ioPage = 0xD000, reportAddress = 0xD7FF;
/// Port 1's fire line is the light pen's as well.
constexpr u8 lightPenLine = 0x10;

Mos6526::Register ciaRegister(u16 address) {
    return static_cast<Mos6526::Register>(address & 15);
}

} // namespace

Bus::Bus(Board& board, Output& output)
    : board_(board), output_(output), cycle_(board.cycle), videoCycle_(board.cycle),
      mainsPulse_(board.nextMainsPulse()) {
    mapCpu();
    mapVideo();
}

void Bus::runTo(i64 cycle) {
    board_.vic.setLightPen((board_.controlLines().b & lightPenLine) == 0);
    end_ = cycle;
    while (cycle_ < end_)
        board_.cpu.step(*this);
    catchUpVideo();
    board_.cia1.runTo(cycle_);
    board_.cia2.runTo(cycle_);
    board_.sid.runTo(cycle_, output_);
    board_.cycle = cycle_;
}

void Bus::poke(u16 address, u8 value) {
    store(address, value);
}

void Bus::mapCpu() {
    for (std::size_t page = 0; page < pages_.size(); ++page)
        pages_[page] = board_.pageAt(static_cast<u16>(page << 12));
}

void Bus::mapVideo() {
    video_ = board_.videoMemory();
    guarded_ = u32{board_.vic.watchedBlocks()} << (board_.videoBank() >> 11) | 3U << (ioPage >> 11);
    if (output_.wantsWrites)
        guarded_ = ~0U;
}

void Bus::catchUpVideo() {
    board_.vic.run(cycle_ - videoCycle_, video_, output_);
    videoCycle_ = cycle_;
}

void Bus::attend() {
    catchUpVideo();
    for (Mos6526* cia : {&board_.cia1, &board_.cia2}) {
        if (cycle_ >= mainsPulse_) {
            cia->runTo(mainsPulse_);
            cia->pulseTod();
        }
        if (cycle_ >= cia->nextEvent())
            cia->runTo(cycle_);
    }
    board_.cycle = cycle_;
    if (cycle_ >= mainsPulse_)
        mainsPulse_ = board_.nextMainsPulse();
    board_.cpu.setIrq(board_.vic.irq() || board_.cia1.irq());
    board_.cpu.setNmi(board_.cia2.irq());
    wake_ = std::min(
        {cycle_ + 1 + board_.vic.quietCycles(), board_.cia1.nextEvent(), board_.cia2.nextEvent(), mainsPulse_});
}

u8 Bus::readWithCare(u16 address) {
    const u8* page = pages_[address >> 12];
    if (cycle_ >= wake_) {
        video_.cpuData = page != nullptr ? page[address & 0xFFF] : 0xFF;
        attend();
        // BA is the CPU's RDY, which holds it in a read but not in a write.
        while (board_.vic.wantsBus()) {
            if (const int cycles = board_.vic.busyCycles(); cycles > 0) {
                cycle_ += cycles;
                attend();
            }
            board_.cpu.hold();
            ++cycle_;
            attend();
        }
    }
    if (address < 2)
        return board_.port.read(address, cycle_);
    return page != nullptr ? page[address & 0xFFF] : readDevice(address);
}

void Bus::writeWithCare(u16 address, u8 value) {
    if (cycle_ >= wake_) {
        video_.cpuData = value;
        attend();
    }
    if (output_.wantsWrites)
        output_.writes.push_back(address);
    store(address, value);
}

void Bus::store(u16 address, u8 value) {
    if (pages_[address >> 12] == nullptr)
        return writeDevice(address, value);
    if ((address & 0xC000) == board_.videoBank() && (board_.vic.watchedBlocks() >> (address >> 11 & 7) & 1) != 0)
        catchUpVideo();
    if (address < 2) {
        // The port is inside the CPU, which leaves the data bus as the VIC-II last used it.
        catchUpVideo();
        board_.port.write(address, value, cycle_);
        value = board_.vic.lastRead(video_);
        mapCpu();
    }
    board_.ram[address] = value;
}

// An access may release an interrupt line, which the CPU sees from the next cycle.

u8 Bus::readDevice(u16 address) {
    switch (Board::deviceAt(address)) {
    case Device::Vic: {
        catchUpVideo();
        const u8 value = board_.vic.read(address);
        if (board_.vic.disturbed())
            wake_ = 0;
        return value;
    }
    case Device::Sid: {
        const auto [x, y] = board_.controls.paddles(cycle_, board_.cia1.portA());
        board_.sid.runTo(cycle_, output_);
        board_.sid.setPaddles(x, y);
        return board_.sid.read(address);
    }
    case Device::Colors: catchUpVideo(); return board_.colors[address & 0x3FF] | (board_.vic.lastRead(video_) & 0xF0);
    case Device::Cia1:
    case Device::Cia2: {
        Mos6526& cia = Board::deviceAt(address) == Device::Cia1 ? board_.cia1 : board_.cia2;
        cia.runTo(cycle_);
        board_.cycle = cycle_;
        const u8 value = ciaRegister(address) <= Mos6526::PortB ? board_.peek(address) : cia.read(ciaRegister(address));
        wake_ = std::min(wake_, cia.nextEvent());
        return value;
    }
    default: catchUpVideo(); return board_.vic.lastRead(video_);
    }
}

void Bus::writeDevice(u16 address, u8 value) {
    const Mos6526::Register reg = ciaRegister(address);
    switch (Board::deviceAt(address)) {
    case Device::Vic:
        catchUpVideo();
        board_.vic.write(address, value);
        mapVideo();
        wake_ = 0;
        break;
    case Device::Sid:
        board_.sid.runTo(cycle_, output_);
        board_.sid.write(address, value);
        if (address == reportAddress && board_.takesReports && board_.report < 0) {
            board_.report = value;
            end_ = 0;
        }
        break;
    case Device::Colors: board_.colors[address & 0x3FF] = value & 15; break;
    case Device::Cia1:
        board_.cia1.runTo(cycle_);
        board_.controls.holdPaddles(cycle_, board_.cia1.portA());
        board_.cia1.write(reg, value);
        if (reg <= Mos6526::DirectionB) {
            catchUpVideo();
            board_.vic.setLightPen((board_.controlLines().b & lightPenLine) == 0);
        }
        wake_ = 0;
        break;
    case Device::Cia2:
        board_.cia2.runTo(cycle_);
        catchUpVideo();
        board_.cia2.write(reg, value);
        mapVideo();
        wake_ = 0;
        break;
    default: break;
    }
}

} // namespace parlor::c64
