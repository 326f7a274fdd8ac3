#include "app/files/Disk.h"
#include "tests/support/Test.h"
#include "widgets/core/HostFiles.h"

#include <QApplication>

int main(int argc, char** argv) {
    // The tests keep off the user's desktop and loudspeakers.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PARLOR_TEST_PLATFORM", "offscreen").toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:/nonexistent");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    parlor::hostFiles() = {
        .read = [](const QString& path) { return parlor::readFile(path.toStdString()); },
        .write = [](const QString& path, parlor::ByteView bytes) { parlor::writeFile(path.toStdString(), bytes); }};
    return parlor::test::runTests(argc, argv);
}
