#include "tests/support/Test.h"

#include <QApplication>

int main(int argc, char** argv) {
    // The tests keep off the user's desktop and loudspeakers.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PARLOR_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:/nonexistent");
    const QApplication application(argc, argv);
    return parlor::test::runTests(QApplication::arguments());
}
