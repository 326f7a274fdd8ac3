#pragma once

#include "machines/cpu/mc6809/Alu.h"
#include "machines/cpu/mc6809/Decoding.h"
#include "machines/cpu/mc6809/Sequencer.h"

#include <utility>

/// Runs a Mc6809 on a bus. It is slow to compile, so include it in one .cpp for each kind of bus.
namespace parlor::mc6809 {

template <Bus B> class Executor : Sequencer<B> {
public:
    /// The entry to one interrupt, or one cycle of waiting; or else instructions, for as long as the bus goes on and
    /// the CPU has nothing to attend to. They work on a copy of the registers, which the compiler can keep in the
    /// host's.
    static void run(Mc6809& chip, B& bus) {
        if ((chip.state != Mc6809::State::Running || chip.acceptsInterrupt()) && Executor(chip, chip, bus).attend())
            return;
        Mc6809 copy;
        copy.takeRegisters(chip);
        while (Executor(copy, chip, bus).execute() && bus.goesOn()) {
        }
        chip.takeRegisters(copy);
        chip.state = copy.state;
    }

private:
    using Base = Sequencer<B>;
    using Base::bus, Base::chip, Base::cpu, Base::fetch, Base::get, Base::set;
    using enum Operation;

    Executor(Mc6809& registers, Mc6809& chip, B& wires) : Base{registers, chip, wires} {}

    /// False if the CPU then has something to attend to.
    bool execute() {
        const std::size_t code = fetch();
        Decoded decoded = decodeTable[code];
        if (decoded.next != Decoded::Next::Nothing) {
            if (decoded.next == Decoded::Next::Code)
                decoded = decodeTable[(code - firstPrefix + 1) << 8 | fetch()];
            if (decoded.next == Decoded::Next::Postbyte)
                this->findIndexedAddress();
        }
        // Only a switch makes the instructions one function.
        // clang-format off
#define PARLOR_1(n) case n: return perform<n>();
#define PARLOR_4(n) PARLOR_1(n) PARLOR_1((n) + 1) PARLOR_1((n) + 2) PARLOR_1((n) + 3)
#define PARLOR_16(n) PARLOR_4(n) PARLOR_4((n) + 4) PARLOR_4((n) + 8) PARLOR_4((n) + 12)
#define PARLOR_64(n) PARLOR_16(n) PARLOR_16((n) + 16) PARLOR_16((n) + 32) PARLOR_16((n) + 48)
        switch (decoded.index) {
            PARLOR_64(0) PARLOR_64(64) PARLOR_64(128) PARLOR_64(192) PARLOR_4(256) PARLOR_4(260) PARLOR_4(264)
            case Decoded::halt: inherent<Halt>(); return false;
            default: inherent<Nop>(); return true;
        }
        static_assert(opcodeCount == 268);
#undef PARLOR_1
#undef PARLOR_4
#undef PARLOR_16
#undef PARLOR_64
        // clang-format on
    }

    /// Waits, or enters an interrupt. False if an instruction should run instead.
    bool attend() {
        if (cpu.asleep()) {
            bus.idle(1);
            return true;
        }
        const Mc6809::State before = std::exchange(cpu.state, Mc6809::State::Running);
        if (before == Mc6809::State::Syncing) {
            bus.idle(2);
            return true;
        }
        if (!cpu.acceptsInterrupt())
            return false;
        const bool nmi = std::exchange(cpu.nmiPending, false);
        const bool fast = !nmi && cpu.firq && !(cpu.cc & flag::firqMask);
        if (before != Mc6809::State::Waiting) { // CWAI has stacked everything already
            bus.idle(1);
            this->stackForInterrupt(!fast);
        }
        this->takeVector(nmi    ? vectorOf::nmi
                         : fast ? vectorOf::firq
                                : vectorOf::irq,
                         nmi || fast ? flag::irqMask | flag::firqMask : flag::irqMask);
        return true;
    }

    template <std::size_t index> bool perform() {
        constexpr Opcode opcode = opcodes[index];
        constexpr Operation operation = opcode.operation;
        if constexpr (operation <= Load)
            withOperand<operation, opcode.reg, opcode.mode>();
        else if constexpr (operation <= Clear)
            modify<operation, opcode.reg, opcode.mode>();
        else if constexpr (operation <= LoadAddress)
            useAddress<operation, opcode.reg, opcode.mode>();
        else if constexpr (operation <= Branch)
            jump<operation, opcode.mode, operation == Branch ? opcode.code & 0x0F : 0>();
        else if constexpr (opcode.mode != Mode::Inherent)
            withPostbyte<operation, opcode.reg>(fetch());
        else if constexpr (operation == Swi)
            softwareInterrupt(opcode.code);
        else
            inherent<operation>();
        if constexpr (operation == Pull || operation == Transfer || operation == Exchange || operation == AndFlags ||
                      operation == Rti)
            return !chip.acceptsInterrupt(cpu.cc);
        return operation != Sync && operation != Cwai;
    }

    template <Operation operation, Reg reg, Mode mode> void withOperand() {
        constexpr int bits = isWide(reg) ? 16 : 8;
        const u16 address = this->template address<mode>(bits / 8);
        const unsigned operand = isWide(reg) ? this->readWord(address) : bus.read(address);
        const unsigned result = alu::binary<operation, bits>(cpu.cc, get(reg) & ((1U << bits) - 1), operand);
        if constexpr (operation != Compare && operation != Bit)
            set(reg, result);
        if constexpr (isWide(reg) && operation != Load)
            bus.idle(1);
    }

    template <Operation operation, Reg reg, Mode mode> void modify() {
        if constexpr (mode == Mode::Inherent) {
            set(reg, alu::unary<operation>(cpu.cc, get(reg) & 0xFFU));
            bus.idle(1);
        } else {
            // Even CLR reads first, which a chip's register can notice.
            const u16 address = this->template address<mode>();
            const auto result = static_cast<u8>(alu::unary<operation>(cpu.cc, bus.read(address)));
            bus.idle(operation == Test ? 2 : 1);
            if constexpr (operation != Test)
                bus.write(address, result);
        }
    }

    template <Operation operation, Reg reg, Mode mode> void useAddress() {
        u16 address = this->template address<mode>();
        if constexpr (operation == LoadAddress) {
            set(reg, address);
            if constexpr (reg == Reg::X || reg == Reg::Y)
                alu::setFlags(cpu.cc, flag::zero, address == 0 ? flag::zero : 0);
            bus.idle(1);
        } else {
            const unsigned value = alu::tested<(isWide(reg) ? 16 : 8)>(cpu.cc, get(reg));
            if constexpr (isWide(reg))
                bus.write(address++, static_cast<u8>(value >> 8));
            bus.write(address, static_cast<u8>(value));
        }
    }

    template <Operation operation, Mode mode, int condition> void jump() {
        const u16 target = this->template address<mode>();
        if (!alu::holds<condition>(cpu.cc))
            return;
        if constexpr (mode == Mode::LongRelative)
            bus.idle(1);
        if constexpr (operation == Call) {
            bus.idle(2);
            this->pushWord(cpu.s, cpu.pc);
        }
        cpu.pc = target;
    }

    template <Operation operation, Reg reg> void withPostbyte(u8 post) {
        u16& stack = reg == Reg::U ? cpu.u : cpu.s;
        if constexpr (operation == Push) {
            bus.idle(3);
            this->push(stack, post);
        } else if constexpr (operation == Pull) {
            bus.idle(2);
            this->pull(stack, post);
            bus.idle(1);
        } else if constexpr (operation == Transfer || operation == Exchange) {
            const auto from = static_cast<Reg>(post >> 4), to = static_cast<Reg>(post & 0x0F);
            const u16 moved = get(from);
            if constexpr (operation == Exchange)
                set(from, get(to));
            set(to, moved);
            bus.idle(operation == Exchange ? 6 : 4);
        } else if constexpr (operation == Cwai) {
            cpu.cc &= post;
            this->stackForInterrupt(true);
            cpu.state = Mc6809::State::Waiting;
        } else {
            cpu.cc = operation == OrFlags ? cpu.cc | post : cpu.cc & post;
            bus.idle(1);
        }
    }

    void softwareInterrupt(int code) {
        this->stackForInterrupt(true);
        if (code <= 0xFF)
            this->takeVector(vectorOf::swi, flag::irqMask | flag::firqMask);
        else
            this->takeVector(code >> 8 == 0x10 ? vectorOf::swi2 : vectorOf::swi3, 0);
    }

    template <Operation operation> void inherent() {
        bus.idle(operation == Mul ? 10 : operation == Abx ? 2 : 1);
        if constexpr (operation == Return) {
            cpu.pc = this->pullWord(cpu.s);
            bus.idle(1);
        } else if constexpr (operation == Rti) {
            this->pull(cpu.s, Base::flagsOnly);
            this->pull(cpu.s, cpu.cc & flag::entire ? Base::allRegisters - Base::flagsOnly : Base::pcOnly);
            bus.idle(1);
        } else if constexpr (operation == Abx) {
            cpu.x = Base::offset(cpu.x, cpu.b);
        } else if constexpr (operation == Daa) {
            set(Reg::A, alu::decimalAdjust(cpu.cc, cpu.a));
        } else if constexpr (operation == Mul) {
            set(Reg::D, static_cast<unsigned>(cpu.a * cpu.b));
            alu::setFlags(cpu.cc, flag::zero | flag::carry, (get(Reg::D) == 0 ? flag::zero : 0U) | cpu.b >> 7U);
        } else if constexpr (operation == Sex) {
            cpu.a = cpu.b & 0x80 ? 0xFF : 0;
            alu::setFlags(cpu.cc, flag::negative | flag::zero, alu::signAndZero<8>(cpu.b));
        } else if constexpr (operation == Sync) {
            cpu.state = Mc6809::State::Syncing;
        } else if constexpr (operation == Halt) {
            --cpu.pc;
            cpu.state = Mc6809::State::Halted;
        }
    }
};

template <Bus B> void run(Mc6809& cpu, B& bus) {
    Executor<B>::run(cpu, bus);
}

} // namespace parlor::mc6809
