#pragma once

#include "machines/c64/Controls.h"
#include "machines/c64/CpuPort.h"
#include "machines/c64/Sids.h"
#include "machines/chips/mos6526/Mos6526.h"
#include "machines/chips/mos6567/Mos6567.h"
#include "machines/commodore/Computer.h"

namespace parlor::c64 {

const MachineType& type();

/// The Commodore 64: a plain value, in which every chip has caught up with the CPU between runs.
class C64 : public commodore::Computer {
public:
    using Ram = std::array<u8, 0x10000>;

    /// At power-on. Throws BadInput.
    explicit C64(const Setup& setup);

    Ram& ram() { return ram_; }
    const Ram& ram() const { return ram_; }
    const Mos6567& vic() const { return vic_; }
    const Mos6581& sid() const { return sids_[0]; }
    Sids& sids() { return sids_; }
    const Sids& sids() const { return sids_; }
    bool isPal() const override {
        return vic_.model() == Mos6567::Model::Mos6569 || vic_.model() == Mos6567::Model::Mos8565;
    }
    Clock clock() const { return isPal() ? Clock{17'734'475, 18} : Clock{14'318'180, 14}; }
    /// Where the VIC-II's 16 KiB begin, and what it finds there.
    u16 videoBank() const { return static_cast<u16>((~cia2_.portA() & 3) << 14); }
    Mos6567::Memory videoMemory() const;
    /// RAM stands in for one of up to 8K, since such a file is as often a program that loads there.
    void insertCartridge(const cbm::Program& rom) override;
    /// The next instruction is the one at `address`.
    void jump(u16 address) { cpu_.jump(address); }

    const MachineType& type() const override { return c64::type(); }
    std::unique_ptr<Machine> clone() const override { return std::make_unique<C64>(*this); }
    void serialize(Archive& archive) override;

    Time now() const override { return clock().timeOf(cycle_); }
    void runUntil(Time target, Output& output) override;
    void step(Output& output) override;
    Clock frameRate() const override;
    Clock sampleRate() const override { return Mos6581::sampleRate(clock()); }

    u8 peek(Address address) const override;
    std::vector<std::string> screenText() const override;
    std::vector<Register> registers() const override;
    std::vector<Remedy> remedies() const override;

protected:
    void reset() override;
    void setKey(int code, bool down) override;
    void setJoystick(int port, u8 lines) override;
    void moveMouse(const MouseAction& motion) override;
    void changeSetting(std::string_view key, std::string_view value) override;
    void poke(Address address, u8 value) override;
    bool isFirmware(u16 address) const override;
    const Medium& cartridge() const override { return cartridge_.medium(); }
    void plugIn(const Medium& cartridge) override { cartridge_ = C64Cartridge(cartridge); }
    void protectCartridge(bool on) override { cartridge_.protect(on); }

private:
    class Bus;

    // How the parts are joined, in Wiring.cpp

    /// What answers in a page of $D000 to $DFFF.
    enum class Device : u8 { Vic, Sid, Colors, Cia1, Cia2, Expansion };

    Device deviceAt(u16 address) const;
    /// The bytes that the CPU reads in the 4 KiB around `address`, or null for I/O and where no plain memory is.
    const u8* pageAt(u16 address) const;
    Bank bankAt(u16 address) const { return port_.bankAt(address, cartridge_.map()); }
    /// What the CPU would read where pageAt() is null, without side effects.
    u8 peekDevice(u16 address) const;
    PortLines controlLines() const { return controls_.resolve({cia1_.portA(), cia1_.portB()}); }
    /// Port 1's fire line is the light pen's as well. To be called when it may have changed.
    void passLightPen() { vic_.setLightPen((controlLines().b & stick::fire) == 0); }
    /// The lines of the serial bus that CIA 2 pulls low.
    u8 serialPulls() const;
    /// The next cycle in which the mains pulse the CIAs' clocks.
    i64 nextMainsPulse() const;

    CpuPort port_;
    C64Cartridge cartridge_;
    Mos6567 vic_;
    Mos6526 cia1_;
    Mos6526 cia2_;
    Controls controls_;
    Sids sids_;
    std::array<u8, 0x400> colors_{};
    Ram ram_{};
};

} // namespace parlor::c64
