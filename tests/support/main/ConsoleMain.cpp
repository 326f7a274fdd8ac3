#include "tests/support/Test.h"

int main(int argc, char** argv) {
#ifdef QT_TESTLIB_LIB
    const QCoreApplication application(argc, argv);
#endif
    return parlor::test::runTests(argc, argv);
}
