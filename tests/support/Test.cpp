#include "tests/support/Test.h"

#include <fmt/format.h>
#include <fstream>
#include <iterator>
#include <map>

namespace parlor::test {
namespace {

std::map<std::string, Factory>& registry() {
    static std::map<std::string, Factory> tests;
    return tests;
}

/// The arguments start with one that is ignored.
int runClass(const std::string& name, int argc, char** argv) {
    const std::unique_ptr<QObject> object = registry().at(name)();
#ifdef QT_TESTLIB_LIB
    return QTest::qExec(object.get(), argc, argv);
#else
    return standin::execute(name, *object, {argv + 1, argv + argc});
#endif
}

} // namespace

bool registerTest(const char* name, Factory factory) {
    return registry().emplace(name, factory).second;
}

unsigned roundsOr(unsigned usual) {
    return std::max(static_cast<unsigned>(qEnvironmentVariableIntValue("PARLOR_ROUNDS")), usual);
}

std::string contentsOf(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

int runTests(int argc, char** argv) {
    if (argc < 2) {
        int failed = 0;
        for (const auto& [name, factory] : registry())
            failed += runClass(name, argc, argv) != 0 ? 1 : 0;
        return failed;
    }
    if (!registry().contains(argv[1])) {
        fmt::print(stderr, "There is no test class {} here\n", argv[1]);
        return 2;
    }
    return runClass(argv[1], argc - 1, argv + 1);
}

} // namespace parlor::test
