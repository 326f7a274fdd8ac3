#include "machines/chips/mos6567/Timing.h"

namespace parlor::mos6567 {

namespace {

/// Fills in the tables of a model whose first sprite pointer is fetched in cycle `firstPointer`.
constexpr Timing scheduled(Timing timing, int firstPointer) {
    const auto slotAt = [&](int number) -> Slot& {
        const int wrapped = (number - 1) % timing.cycles + 1;
        return timing.schedule[static_cast<std::size_t>(wrapped)];
    };
    // The X counter spans 64 groups at most, so the line of 65 cycles repeats one.
    const int groups = timing.cycles == cycle::most ? 64 : timing.cycles;
    constexpr int firstGroupCycle = 15, repeatedGroup = 0x180 / 8;
    for (int index = 0; index < timing.cycles; ++index)
        slotAt(firstGroupCycle + index).group =
            static_cast<u8>(index > repeatedGroup ? index - (timing.cycles - groups) : index);

    for (int sprite = 0; sprite < 8; ++sprite) {
        const int number = firstPointer + 2 * sprite;
        const auto bit = static_cast<u8>(1 << sprite);
        slotAt(number).pointer = slotAt(number + 1).data = slotAt(number + 2).load = bit;
        for (int request = number - 3; request <= number + 1; ++request)
            slotAt(request).requests |= bit;
    }
    for (std::size_t sprites = 0; sprites < timing.requests.size(); ++sprites) {
        for (int number = 2; number <= timing.cycles; ++number)
            timing.requests[sprites] |= (slotAt(number).requests & sprites) != 0 ? cyclesBetween(number, number) : 0;
    }
    return timing;
}

} // namespace

const Timing& timingOf(Model model) {
    static const std::array timings{
        scheduled({65, 263, 28, 247, 0.75, 56, 59}, 59),
        scheduled({63, 312, 16, 272, 0.936, 55, 58}, 58),
        scheduled({64, 262, 28, 247, 0.75, 56, 58}, 59),
    };
    return timings[static_cast<std::size_t>(model == Model::Mos8565 ? Model::Mos6569 : model)];
}

} // namespace parlor::mos6567
