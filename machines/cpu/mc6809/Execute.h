#pragma once

#include "machines/cpu/mc6809/Alu.h"
#include "machines/cpu/mc6809/Sequencer.h"

#include <utility>

/// Runs a Mc6809 on a bus. It is slow to compile, so include it in one .cpp for each kind of bus.
namespace parlor::mc6809 {

template <Bus B> class Executor : Sequencer<B> {
public:
    /// One instruction, the entry to one interrupt, or one cycle of waiting.
    static void step(Mc6809& cpu, B& bus) {
        if ((cpu.state != Mc6809::State::Running || cpu.acceptsInterrupt()) && Executor(cpu, bus).attend())
            return;
        dispatch<0>(cpu, bus, bus.read(cpu.pc++));
    }

private:
    using Base = Sequencer<B>;
    using Base::bus, Base::cpu, Base::fetch, Base::get, Base::set;
    using Handler = void (*)(Mc6809&, B&);
    using enum Operation;

    Executor(Mc6809& state, B& wires) : Base{state, wires} {}

    /// What an undocumented code does. The known twins of documented ones run as those, and three lock the CPU up.
    static constexpr Opcode nearestTo(int code) {
        if (const Opcode* opcode = decode(code))
            return *opcode;
        if (code > 0xFF)
            return nearestTo(code & 0xFF);
        if (code == 0x14 || code == 0x15 || code == 0xCD)
            return {.operation = Halt};
        const int column = code & 0x0F;
        if (code >= 0x80 || (code >= 0x10 && code < 0x40))
            return {};
        return *decode(column == 2 || column == 0x0E ? code + 1 : code - 1);
    }

    template <int code> static constexpr Handler handlerOf() {
        constexpr Opcode opcode = nearestTo(code);
        constexpr int variant = opcode.operation == Branch ? opcode.code & 0x0F
                                : opcode.operation == Swi  ? opcode.code
                                                           : 0;
        if constexpr (code == 0x10 || code == 0x11)
            return [](Mc6809& state, B& wires) { dispatch<code << 8>(state, wires, wires.read(state.pc++)); };
        else
            return run<opcode.operation, opcode.reg, opcode.mode, variant>;
    }

    template <int prefix> static void dispatch(Mc6809& state, B& wires, u8 code) {
        static constexpr auto handlers = []<int... low>(std::integer_sequence<int, low...>) {
            return std::array<Handler, sizeof...(low)>{handlerOf<prefix | low>()...};
        }(std::make_integer_sequence<int, 256>());
        handlers[code](state, wires);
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

    template <Operation operation, Reg reg, Mode mode, int variant> static void run(Mc6809& state, B& wires) {
        Executor self(state, wires);
        if constexpr (operation <= Load)
            self.template withOperand<operation, reg, mode>();
        else if constexpr (operation <= Clear)
            self.template modify<operation, reg, mode>();
        else if constexpr (operation <= LoadAddress)
            self.template useAddress<operation, reg, mode>();
        else if constexpr (operation <= Branch)
            self.template jump<operation, mode, variant>();
        else if constexpr (mode != Mode::Inherent)
            self.template withPostbyte<operation, reg>(self.fetch());
        else if constexpr (operation == Swi)
            self.softwareInterrupt(variant);
        else
            self.template inherent<operation>();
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

template <Bus B> void step(Mc6809& cpu, B& bus) {
    Executor<B>::step(cpu, bus);
}

} // namespace parlor::mc6809
