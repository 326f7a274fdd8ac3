#pragma once

#include "machines/base/BadInput.h"
#include "machines/formats/cbm/Prg.h"
#include "tests/support/Test.h"

#include <random>

namespace parlor::test {

inline cbm::Program randomProgram(u16 address, std::size_t size) {
    std::mt19937 random(static_cast<u32>(size));
    cbm::Program program{address, Bytes(size)};
    for (u8& byte : program.bytes)
        byte = static_cast<u8>(random());
    return program;
}

/// The message of the BadInput that an action throws.
template <class Action> QString refusalOf(Action action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace parlor::test

#define PARLOR_REFUSES(action, words)                                                                                  \
    do {                                                                                                               \
        const QString message = parlor::test::refusalOf([&] { action; });                                              \
        QVERIFY2(message.contains(words), qPrintable(message));                                                        \
    } while (false)
