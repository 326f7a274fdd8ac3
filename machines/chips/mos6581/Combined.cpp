#include "machines/chips/mos6581/Combined.h"

#include <array>

// Selected waveforms share their output lines, so a bit is high only if it is high in all of them. Even then, low bits
// nearby may drain it through the selectors. Each low bit pulls with a strength that falls off with its distance.

namespace parlor::mos6581 {

namespace {

constexpr int phaseBits = 9;

/// Fitted by least squares to the OSC3 samples of real chips among the VICE test programs.
struct Leak {
    u8 waveforms;
    /// The 64ths of a pull that are left after each step from below, and from above.
    int fromBelow;
    int fromAbove;
    /// The pull at which a bit goes low, where an adjoining one pulls 256 less the loss of one step.
    int limit;
    int topLimit;
};

constexpr std::array<std::array<Leak, 4>, 2> leaks{{
    {{{0x30, 25, 4, 5, 0}, {0x50, 55, 51, 273, 352}, {0x60, 51, 12, 112, 0}, {0x70, 17, 64, 0, 0}}},
    {{{0x30, 34, 38, 153, 201}, {0x50, 42, 56, 336, 302}, {0x60, 43, 51, 320, 307}, {0x70, 43, 64, 327, 288}}},
}};

constexpr u8 leaked(const Leak& leak, unsigned phase) {
    const bool sawtooth = (leak.waveforms & control::sawtooth) != 0;
    unsigned bits = sawtooth ? phase : ~0U;
    if (leak.waveforms & control::triangle) // the sawtooth selector stops the triangle from turning round
        bits &= (phase >> (phaseBits - 1) != 0 && !sawtooth ? ~phase : phase) << 1 | 1;
    const auto pullOf = [bits](int bit) { return bits >> bit & 1 ? 0 : 256; };

    unsigned output = 0;
    for (int bit = 1; bit < phaseBits; ++bit) {
        int below = 0, above = 0;
        for (int other = 0; other < bit; ++other)
            below = (below + pullOf(other)) * leak.fromBelow / 64;
        for (int other = phaseBits - 1; other > bit; --other)
            above = (above + pullOf(other)) * leak.fromAbove / 64;
        if (pullOf(bit) == 0 && below + above < (bit == phaseBits - 1 ? leak.topLimit : leak.limit))
            output |= 1U << (bit - 1);
    }
    return static_cast<u8>(output);
}

/// By model, the three selector bits and phase. It takes more steps than Clang allows a constexpr.
const auto combinedWaves = [] {
    std::array<std::array<std::array<u8, 1 << phaseBits>, 8>, 2> waves{};
    for (std::size_t model = 0; model < leaks.size(); ++model)
        for (const Leak& leak : leaks[model])
            for (unsigned phase = 0; phase < 1 << phaseBits; ++phase)
                waves[model][leak.waveforms >> 4][phase] = leaked(leak, phase);
    return waves;
}();

} // namespace

u8 combinedWave(Model model, u8 waveforms, unsigned phase) {
    return combinedWaves[static_cast<std::size_t>(model)][waveforms >> 4][phase];
}

} // namespace parlor::mos6581
