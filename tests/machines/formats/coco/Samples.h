#pragma once

#include "machines/base/BadInput.h"
#include "machines/base/Types.h"
#include "tests/support/Test.h"

#include <random>

namespace parlor::test {

inline Bytes noise(std::size_t size) {
    std::mt19937 random(1);
    Bytes bytes(size);
    for (u8& byte : bytes)
        byte = static_cast<u8>(random());
    return bytes;
}

/// The message of the BadInput that it throws.
inline QString faultOf(const auto& work) {
    try {
        work();
        return {};
    } catch (const BadInput& fault) {
        return fault.what();
    }
}

} // namespace parlor::test
