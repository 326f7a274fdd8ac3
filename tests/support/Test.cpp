#include "tests/support/Test.h"

#include <map>

namespace parlor::test {
namespace {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* name, Factory factory) {
    return registry().emplace(name, factory).second;
}

unsigned roundsOr(unsigned usual) {
    return std::max(static_cast<unsigned>(qEnvironmentVariableIntValue("PARLOR_ROUNDS")), usual);
}

int runTests(const QStringList& arguments) {
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
    if (arguments.size() < 2) {
        int failed = 0;
        for (const auto& [name, factory] : registry())
            failed += QTest::qExec(factory().get(), arguments) != 0 ? 1 : 0;
        return failed;
    }
    const auto found = registry().find(arguments[1]);
    if (found == registry().end()) {
        qCritical("There is no test class %s here", qPrintable(arguments[1]));
        return 2;
    }
    return QTest::qExec(found->second().get(), arguments.mid(1));
}

} // namespace parlor::test
