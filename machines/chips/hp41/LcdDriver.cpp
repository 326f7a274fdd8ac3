#include "machines/chips/hp41/LcdDriver.h"

#include "machines/core/Archive.h"

#include <bit>

namespace parlor::hp41 {
namespace {

struct Transfer {
    u16 rings;
    int cells;
    bool left;

    int firstBit() const { return std::countr_zero(rings); }
    /// Each ring takes a whole digit of the data.
    int dataBits() const { return (std::popcount(rings) + 3) / 4 * 4; }
};

constexpr u16 ringA = 0x00F, ringB = 0x0F0, ringC = 0x100, ringsAb = ringA | ringB, ringsAbc = ringsAb | ringC;
constexpr bool left = true, right = false;
constexpr unsigned readAnnunciators = 5;

// clang-format off
constexpr std::array<Transfer, 16> writes{{
    {ringA, 12, left},   {ringB, 12, left},   {ringC, 12, left},    {ringsAb, 6, left},
    {ringsAbc, 4, left}, {ringsAb, 6, right}, {ringsAbc, 4, right}, {ringA, 1, left},
    {ringB, 1, left},    {ringC, 1, left},    {ringA, 1, right},    {ringB, 1, right},
    {ringsAb, 1, left},  {ringsAb, 1, right}, {ringsAbc, 1, left},  {ringsAbc, 1, right},
}};
constexpr std::array<Transfer, 16> reads{{
    {ringA, 12, left},   {ringB, 12, left},   {ringC, 12, left},    {ringsAb, 6, left},
    {ringsAbc, 4, left}, {},                  {ringC, 1, left},     {ringA, 1, right},
    {ringB, 1, right},   {ringC, 1, right},   {ringA, 1, left},     {ringB, 1, left},
    {ringsAb, 1, right}, {ringsAb, 1, left},  {ringsAbc, 1, right}, {ringsAbc, 1, left},
}};
// clang-format on

} // namespace

u16 LcdDriver::shiftIn(u16 rings, bool atLeft, u16 bits) {
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        u16& cell = cells_[atLeft ? i : cells_.size() - 1 - i];
        const u16 displaced = cell & rings;
        cell = static_cast<u16>((cell & ~rings) | (bits & rings));
        bits = displaced;
    }
    return bits;
}

void LcdDriver::write(unsigned n, u64 data) {
    const Transfer& transfer = writes[n];
    for (int i = 0; i < transfer.cells; ++i, data >>= transfer.dataBits())
        shiftIn(transfer.rings, transfer.left, static_cast<u16>(data << transfer.firstBit()));
}

u64 LcdDriver::read(unsigned n) {
    if (n == readAnnunciators)
        return annunciators_;
    const Transfer& transfer = reads[n];
    u64 data = 0;
    for (int i = 0; i < transfer.cells; ++i) {
        const u64 bits = shiftIn(transfer.rings, !transfer.left, transfer.left ? cells_.front() : cells_.back());
        data |= bits >> transfer.firstBit() << i * transfer.dataBits();
    }
    return data;
}

void LcdDriver::serialize(Archive& archive) {
    archive("cells", cells_, 0, ringsAbc);
    archive("annunciators", annunciators_, 0, 0xFFF);
    archive("on", on_);
}

} // namespace parlor::hp41
