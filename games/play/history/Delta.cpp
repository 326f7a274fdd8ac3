#include "games/play/history/Delta.h"

#include "machines/base/BadInput.h"

#include <cstring>
#include <nlohmann/json.hpp>

namespace parlor {
namespace {

// A delta is a list of runs: bytes to skip, length, and that many bytes. Counts take seven bits a byte, lowest first.

void putCount(Bytes& delta, std::size_t count) {
    for (; count >= 0x80; count >>= 7)
        delta.push_back(static_cast<u8>(count | 0x80));
    delta.push_back(static_cast<u8>(count));
}

std::size_t takeCount(ByteView& delta, std::size_t most) {
    std::size_t count = 0;
    for (unsigned shift = 0; shift < 28 && !delta.empty(); shift += 7) {
        const u8 byte = delta.front();
        delta = delta.subspan(1);
        count |= std::size_t{byte & 0x7FU} << shift;
        if (byte < 0x80 && count <= most)
            return count;
    }
    throw BadInput("a stored difference is damaged");
}

u32 fourAt(ByteView bytes, std::size_t at) {
    u32 word = 0;
    std::memcpy(&word, &bytes[at], sizeof word);
    return word;
}

/// Marks a block's delta within a difference. No field of a snapshot has this name.
constexpr std::string_view deltaKey = "^";

} // namespace

Bytes deltaOf(ByteView first, ByteView other) {
    constexpr std::size_t stride = 64, longestGap = 3;
    const std::size_t shared = std::min(first.size(), other.size());
    const ByteView longer = first.size() > shared ? first : other;
    const auto changeAt = [=](std::size_t i) { return i < shared ? static_cast<u8>(first[i] ^ other[i]) : longer[i]; };

    Bytes delta;
    for (std::size_t at = 0, done = 0; at < longer.size();) {
        if (at + stride <= shared && std::memcmp(&first[at], &other[at], stride) == 0) {
            at += stride;
        } else if (changeAt(at) == 0) {
            ++at;
        } else {
            std::size_t end = at + 1;
            while (end + sizeof(u32) <= shared && fourAt(first, end) != fourAt(other, end))
                end += sizeof(u32);
            for (std::size_t i = end; i < longer.size() && i <= end + longestGap; ++i)
                end = changeAt(i) != 0 ? i + 1 : end;
            putCount(delta, at - done);
            putCount(delta, end - at);
            delta.resize(delta.size() + end - at);
            u8* next = &delta[delta.size() - (end - at)];
            for (; at + sizeof(u32) <= std::min(end, shared); at += sizeof(u32), next += sizeof(u32)) {
                const u32 change = fourAt(first, at) ^ fourAt(other, at);
                std::memcpy(next, &change, sizeof change);
            }
            for (; at < end; ++at)
                *next++ = changeAt(at);
            done = end;
        }
    }
    delta.shrink_to_fit();
    return delta;
}

void applyDelta(std::span<u8> block, ByteView delta) {
    while (!delta.empty()) {
        block = block.subspan(takeCount(delta, block.size()));
        const std::size_t length = takeCount(delta, block.size());
        if (length > delta.size())
            throw BadInput("a stored difference is cut short");
        for (std::size_t i = 0; i < length; ++i)
            block[i] ^= delta[i];
        block = block.subspan(length);
        delta = delta.subspan(length);
    }
}

Json snapshotDifference(const Json& before, const Json& after) {
    Json difference = Json::object();
    for (const auto& [name, value] : after.items()) {
        const auto old = before.find(name);
        if (old != before.end() && *old == value)
            continue;
        if (old != before.end() && old->is_object() && value.is_object())
            difference[name] = snapshotDifference(*old, value);
        else if (old != before.end() && old->is_binary() && value.is_binary() &&
                 old->get_binary().size() == value.get_binary().size())
            difference[name][deltaKey] = Json::binary(deltaOf(old->get_binary(), value.get_binary()));
        else
            difference[name] = value;
    }
    for (const auto& [name, value] : before.items())
        if (!after.contains(name))
            difference[name] = nullptr;
    return difference;
}

void applyDifference(Json& snapshot, const Json& difference) {
    if (!snapshot.is_object() || !difference.is_object()) {
        snapshot = difference;
        return;
    }
    for (const auto& [name, change] : difference.items()) {
        Json& field = snapshot[name];
        if (change.is_null())
            snapshot.erase(name);
        else if (!change.contains(deltaKey))
            applyDifference(field, change);
        else if (field.is_binary() && change[deltaKey].is_binary())
            applyDelta(field.get_binary(), change[deltaKey].get_binary());
        else
            throw BadInput("a stored difference does not fit the state before it");
    }
}

} // namespace parlor
