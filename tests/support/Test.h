#pragma once

#ifdef QT_TESTLIB_LIB
#include <QTest>
#else
#include "tests/support/standin/Checks.h"
#endif
#include <memory>
#include <string>

namespace parlor::test {

using Factory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, Factory factory);
/// Runs the class that the first argument names, or all of them. Further arguments are QtTest's.
int runTests(int argc, char** argv);
/// The length of a seeded search: the usual one, unless PARLOR_ROUNDS asks for more.
unsigned roundsOr(unsigned usual);
/// Empty if the file cannot be read.
std::string contentsOf(const std::string& path);

} // namespace parlor::test

/// Ends a NameTest.cpp, before its #include "NameTest.moc".
#define PARLOR_TEST(Class)                                                                                             \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        parlor::test::registerTest(#Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
