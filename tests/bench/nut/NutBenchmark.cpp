#include "machines/formats/focal/Listing.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/hp41cx/Keyboard.h"
#include "machines/hp41cx/Programs.h"

#include <benchmark/benchmark.h>

namespace {

using namespace parlor;

/// Nut instructions a CPU second on the whole board, with sound produced, while it runs an endless FOCAL loop.
void runProgram(benchmark::State& state, std::string_view listing) {
    hp41cx::Hp41cx machine;
    machine.settle();
    hp41cx::addPrograms(machine.memory(), focal::compileListing(listing));
    Output output;
    for (const bool down : {true, false}) {
        machine.apply(KeyAction{hp41cx::key::runStop, down});
        machine.runUntil(machine.now() + 100 * millisecond, output);
    }

    const i64 before = machine.instructionsRun();
    for ([[maybe_unused]] const auto iteration : state) {
        output.sound.clear();
        machine.runUntil(machine.now() + second / 60, output);
    }
    if (machine.activity() != hp41cx::Activity::Running)
        state.SkipWithError("the program stopped");
    state.counters["instructions"] = {static_cast<double>(machine.instructionsRun() - before),
                                      benchmark::Counter::kIsRate};
}

} // namespace

BENCHMARK_CAPTURE(runProgram, counting, "LBL 01\n1\n+\nSTO 00\nGTO 01");
BENCHMARK_CAPTURE(runProgram, mathematics, "LBL 01\n1\nST+ 00\nRCL 00\nSQRT\nLN\nSIN\nE^X\nATAN\nGTO 01");
BENCHMARK_CAPTURE(runProgram, text, "LBL 01\n\"ABCD\"\n3\nAROT\nATOX\nARCL X\nAVIEW\nCLD\nGTO 01");
