#pragma once

#include "machines/cpu/mos6502/Alu.h"
#include "machines/cpu/mos6502/Mos6502.h"

#include <utility>

namespace parlor {

/// The bus cycles of each instruction.
template <class Bus> struct Mos6502Executor {
    using Operation = mos6502::Operation;
    using Mode = mos6502::Mode;

    static constexpr u16 stack = 0x100, nmiVector = 0xFFFA, resetVector = 0xFFFC, irqVector = 0xFFFE;

    Mos6502& cpu;
    Bus& bus;

    void step() {
        static constexpr auto instructions = []<std::size_t... codes>(std::index_sequence<codes...>) {
            return std::array{&run<mos6502::opcodes[codes].operation, mos6502::opcodes[codes].mode>...};
        }(std::make_index_sequence<256>());
        if (!cpu.atInstruction()) [[unlikely]]
            return divert();
        cpu.due_ = 0;
        instructions[fetch()](cpu, bus);
    }

private:
    template <Operation operation, Mode mode> [[gnu::flatten]] static void run(Mos6502& cpu, Bus& bus) {
        Mos6502Executor{cpu, bus}.template execute<operation, mode>();
    }

    template <Operation operation, Mode mode> void execute() {
        namespace alu = mos6502::alu;
        if constexpr (operation >= Operation::Brk) {
            control<operation, mode>();
        } else if constexpr (mode == Mode::Rel) {
            branch(alu::branches<operation>(cpu));
        } else if constexpr (mode == Mode::Imp) {
            // CLI and SEI act too late for their own poll, unless RDY stretches this cycle.
            poll();
            alu::implied<operation>(cpu);
            bus.read(cpu.pc);
        } else if constexpr (mode == Mode::Acc) {
            readLast(cpu.pc);
            cpu.a = alu::modify<operation>(cpu, cpu.a);
        } else if constexpr (operation < Operation::Sax) {
            const u16 address = locate<mode, false>();
            if constexpr (operation == Operation::Ane)
                cpu.held_ = false;
            const u8 value = readLast(address);
            alu::load<operation>(cpu, value, cpu.held_);
        } else if constexpr (operation < Operation::Sha) {
            writeLast(locate<mode, true>(), alu::store<operation>(cpu));
        } else if constexpr (operation < Operation::Asl) {
            storeMasked(base<mode>(), mode == Mode::AbsX ? cpu.x : cpu.y, alu::store<operation>(cpu));
        } else {
            const u16 address = locate<mode, true>();
            const u8 value = bus.read(address);
            bus.write(address, value);
            writeLast(address, alu::modify<operation>(cpu, value));
        }
    }

    // Cycles

    static u16 word(int low, int high) { return static_cast<u16>((low & 0xFF) | high << 8); }
    u8 fetch() { return bus.read(cpu.pc++); }
    void push(int value) { bus.write(stack | cpu.s--, static_cast<u8>(value)); }
    u8 pull() { return bus.read(stack | ++cpu.s); }
    void poll() { cpu.due_ |= static_cast<u8>(Mos6502::sampling | cpu.unmasked()); }
    u8 readLast(u16 address) {
        poll();
        return bus.read(address);
    }
    void writeLast(u16 address, u8 value) {
        poll();
        bus.write(address, value);
    }

    // Addressing

    u16 pointerAt(u8 address) {
        const u8 low = bus.read(address);
        return word(low, bus.read(static_cast<u8>(address + 1)));
    }

    u8 zeroPagePlus(u8 index) {
        const u8 address = fetch();
        bus.read(address);
        return static_cast<u8>(address + index);
    }

    /// The 16-bit address before any index is added to it.
    template <Mode mode> u16 base() {
        const u8 low = fetch();
        if constexpr (mode == Mode::IndY)
            return pointerAt(low);
        else
            return word(low, fetch());
    }

    /// An index is first added to the low byte alone. Only a read that stays within its page keeps what that finds.
    template <Mode mode, bool writes> u16 locate() {
        if constexpr (mode == Mode::Imm) {
            return cpu.pc++;
        } else if constexpr (mode == Mode::Zp) {
            return fetch();
        } else if constexpr (mode == Mode::ZpX || mode == Mode::ZpY) {
            return zeroPagePlus(mode == Mode::ZpX ? cpu.x : cpu.y);
        } else if constexpr (mode == Mode::IndX) {
            return pointerAt(zeroPagePlus(cpu.x));
        } else if constexpr (mode == Mode::Abs) {
            return base<mode>();
        } else {
            const u16 start = base<mode>();
            const auto address = static_cast<u16>(start + (mode == Mode::AbsX ? cpu.x : cpu.y));
            if (writes || (start ^ address) > 0xFF)
                bus.read(word(address, start >> 8));
            return address;
        }
    }

    /// The value meets the address's next high byte on an inner bus, and takes its place if a page is crossed.
    /// When RDY stretches the cycle before, the high byte has left that bus by the time of the write.
    void storeMasked(u16 start, u8 index, u8 value) {
        const int low = (start & 0xFF) + index;
        cpu.held_ = false;
        bus.read(word(low, start >> 8));
        const auto masked = static_cast<u8>(value & ((start >> 8) + 1));
        writeLast(word(low, low > 0xFF ? masked : start >> 8), cpu.held_ ? value : masked);
    }

    // Flow

    /// The third cycle of a taken branch does not look for interrupts.
    void branch(bool taken) {
        const auto offset = static_cast<i8>(readLast(cpu.pc++));
        if (!taken)
            return;
        cpu.due_ &= static_cast<u8>(~Mos6502::sampling);
        bus.read(cpu.pc);
        const auto target = static_cast<u16>(cpu.pc + offset);
        if ((target ^ cpu.pc) > 0xFF)
            readLast(word(target, cpu.pc >> 8));
        cpu.pc = target;
    }

    void setStatus(u8 value) { cpu.p = static_cast<u8>((value | mos6502::flag::unused) & ~mos6502::flag::brk); }

    template <Operation operation, Mode mode> void control() {
        if constexpr (operation == Operation::Brk) {
            fetch();
            interrupt(mos6502::flag::brk);
        } else if constexpr (operation == Operation::Jam) {
            for (const u16 address : std::array<u16, 4>{cpu.pc, 0xFFFF, 0xFFFE, 0xFFFE})
                bus.read(address);
            cpu.due_ = Mos6502::jamming;
        } else if constexpr (operation == Operation::Jmp) {
            const u16 pointer = mode == Mode::Ind ? base<Mode::Abs>() : cpu.pc;
            const u8 low = bus.read(pointer);
            // The pointer of an indirect jump does not carry into its high byte.
            cpu.pc = word(low, readLast(mode == Mode::Ind ? word(pointer + 1, pointer >> 8) : ++cpu.pc));
        } else if constexpr (operation == Operation::Jsr) {
            const u8 low = fetch();
            bus.read(stack | cpu.s);
            push(cpu.pc >> 8);
            push(cpu.pc);
            cpu.pc = word(low, readLast(cpu.pc));
        } else if constexpr (operation == Operation::Pha || operation == Operation::Php) {
            bus.read(cpu.pc);
            poll();
            push(operation == Operation::Pha ? cpu.a : cpu.p | mos6502::flag::brk);
        } else {
            bus.read(cpu.pc);
            bus.read(stack | cpu.s);
            unstack<operation>();
        }
    }

    template <Operation operation> void unstack() {
        if constexpr (operation == Operation::Pla) {
            poll();
            cpu.a = mos6502::alu::result(cpu, pull());
        } else if constexpr (operation == Operation::Plp) {
            poll();
            setStatus(pull());
        } else if constexpr (operation == Operation::Rti) {
            setStatus(pull());
            const u8 low = pull();
            poll();
            cpu.pc = word(low, pull());
        } else {
            const u8 low = pull();
            cpu.pc = word(low, pull());
            readLast(cpu.pc++);
        }
    }

    /// An NMI that arrives before the status is pushed takes over the sequence, even that of a BRK.
    void interrupt(u8 breakFlag) {
        push(cpu.pc >> 8);
        push(cpu.pc);
        const bool isNmi = (cpu.requests_ & Mos6502::nmi) != 0;
        push(cpu.p | breakFlag);
        if (isNmi)
            cpu.requests_ &= static_cast<u8>(~Mos6502::nmi);
        enter(isNmi ? nmiVector : irqVector);
    }

    void enter(u16 vector) {
        cpu.p |= mos6502::flag::interrupt;
        const u8 low = bus.read(vector);
        cpu.pc = word(low, bus.read(vector + 1));
    }

    [[gnu::noinline]] void divert() {
        if (cpu.jammed()) {
            bus.read(0xFFFF);
            return;
        }
        const bool resets = (std::exchange(cpu.due_, 0) & Mos6502::resetting) != 0;
        bus.read(cpu.pc);
        bus.read(cpu.pc);
        if (!resets)
            return interrupt(0);
        for (int pushes = 0; pushes < 3; ++pushes)
            bus.read(stack | cpu.s--);
        enter(resetVector);
    }
};

template <class Bus> void Mos6502::step(Bus& bus) {
    Mos6502Executor<Bus>{*this, bus}.step();
}

} // namespace parlor
