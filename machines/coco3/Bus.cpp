#include "machines/coco3/Board.h"
#include "machines/cpu/mc6809/Execute.h"

#include <bit>

namespace parlor::coco3 {

namespace {

/// The CPU's view of the board during a run: the MMU's slots as pointers, and the board itself for the rest.
class CpuBus {
public:
    CpuBus(Board& board, Output& output) : board_(board), output_(output), clock_(board.clock) { remap(); }

    void runTo(i64 target) {
        mc6809::Mc6809& cpu = board_.cpu;
        while (clock_ < target) {
            pause_ = std::min(target, board_.nextEvent());
            if (board_.disk.halts()) [[unlikely]]
                stall();
            while (clock_ < pause_) {
                if (cpu.state != mc6809::Mc6809::State::Running && cpu.asleep())
                    sleep();
                else
                    runBurst();
            }
            board_.clock = clock_;
            board_.catchUp(output_);
        }
    }

private:
    /// The constant page and I/O.
    static constexpr u16 boardFrom = 0xFE00;

    /// Instructions up to the pause, or to the first that reaches the board. It only counts their cycles down.
    struct Burst {
        CpuBus& bus;
        i64 cyclesLeft;

        [[gnu::always_inline]] u8 read(u16 address) {
            --cyclesLeft;
            if (address >= boardFrom) [[unlikely]]
                return bus.readBoard(address, std::exchange(cyclesLeft, 0));
            return bus.readable_[address / gime::pageSize][address % gime::pageSize];
        }

        [[gnu::always_inline]] void write(u16 address, u8 value) {
            --cyclesLeft;
            u8* page = bus.writable_[address / gime::pageSize];
            if (address >= boardFrom || !page) [[unlikely]]
                return bus.writeBoard(address, value, std::exchange(cyclesLeft, 0));
            page[address % gime::pageSize] = value;
        }

        [[gnu::always_inline]] const u8* pairAt(u16 address) const {
            // This leaves out the last byte of each page, and all that the board must see.
            constexpr u32 plainBytes = boardFrom % gime::pageSize - 1;
            const u32 offset = address % gime::pageSize;
            return offset < plainBytes ? &bus.readable_[address / gime::pageSize][offset] : nullptr;
        }

        void idle(int cycles) { cyclesLeft -= cycles; }
        bool goesOn() const { return cyclesLeft > 0; }
    };

    /// While it runs, clock_ is the time at which no cycles will be left.
    [[gnu::flatten, gnu::noinline]] void runBurst() {
        Burst burst{*this, cyclesToPause()};
        clock_ += burst.cyclesLeft * cycle_;
        mc6809::run(board_.cpu, burst);
        clock_ -= burst.cyclesLeft * cycle_;
    }

    i64 cyclesToPause() const { return (pause_ - clock_ + cycle_ - 1) >> std::countr_zero(static_cast<u64>(cycle_)); }

    /// The disk controller holds HALT.
    void stall() {
        if (board_.disk.takeGrace())
            pause_ = clock_ + 1;
        else
            sleep();
    }

    /// Nothing can wake the CPU before the pause.
    void sleep() { clock_ += cyclesToPause() * cycle_; }

    /// After this instruction the disk controller may hold HALT, or have work to do.
    void heedController(u16 address) {
        if (address >= 0xFF40 && address < 0xFF60)
            pause_ = clock_;
    }

    [[gnu::noinline]] u8 readBoard(u16 address, i64 cyclesLeft) {
        board_.clock = clock_ -= cyclesLeft * cycle_;
        heedController(address);
        return board_.read(address, output_);
    }

    [[gnu::noinline]] void writeBoard(u16 address, u8 value, i64 cyclesLeft) {
        constexpr u16 mappingFrom = 0xFF40;
        board_.clock = clock_ -= cyclesLeft * cycle_;
        board_.write(address, value, output_);
        if (output_.wantsWrites)
            output_.writes.push_back(address);
        heedController(address);
        if (address >= mappingFrom) {
            remap();
            pause_ = std::min(pause_, board_.gime.nextEvent());
        }
    }

    void remap() {
        const gime::Registers& registers = board_.gime.registers();
        cycle_ = registers.fastCpu() ? 8 : 16;
        for (std::size_t slot = 0; slot < gime::slotCount; ++slot) {
            const int page = registers.pageIn(static_cast<int>(slot));
            const u8* rom = board_.romIn(page);
            u8* ram = &board_.ram[static_cast<std::size_t>(page) * gime::pageSize];
            readable_[slot] = rom ? rom : ram;
            writable_[slot] = rom || output_.wantsWrites ? nullptr : ram;
        }
    }

    Board& board_;
    Output& output_;
    i64 clock_;
    /// Clocks in a CPU cycle.
    i64 cycle_ = 0;
    /// When the chips next need attention.
    i64 pause_ = 0;
    std::array<const u8*, gime::slotCount> readable_{};
    /// Null where the board must see the write.
    std::array<u8*, gime::slotCount> writable_{};
};

} // namespace

void Board::runTo(i64 target, Output& output) {
    CpuBus(*this, output).runTo(target);
    soundLine.runTo(clock, output);
    cassette.runTo(clock);
    printerLine.runTo(clock);
}

} // namespace parlor::coco3
