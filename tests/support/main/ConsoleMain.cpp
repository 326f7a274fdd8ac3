#include "tests/support/Test.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return parlor::test::runTests(QCoreApplication::arguments());
}
