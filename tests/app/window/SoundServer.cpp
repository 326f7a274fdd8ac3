#include "tests/app/window/SoundServer.h"

#include <QStandardPaths>
#include <QTest>
#include <span>

namespace parlor::test {

SoundServer::SoundServer() {
    qputenv("PULSE_SERVER", "unix:" + folder_.filePath("socket").toLocal8Bit());
    start();
}

SoundServer::~SoundServer() {
    stop();
}

bool SoundServer::isInstalled() {
    return !QStandardPaths::findExecutable("pulseaudio").isEmpty() &&
           !QStandardPaths::findExecutable("parec").isEmpty();
}

void SoundServer::start() {
    QFile::remove(folder_.filePath("socket"));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
        environment.insert(name, folder_.path());
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + folder_.filePath("no-bus"));
    server_.setProcessEnvironment(environment);
    const QString sink = "module-null-sink rate=48000 sink_name=%1 sink_properties=device.description=%1";
    server_.start("pulseaudio",
                  {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", sink.arg("first"), "-L", sink.arg("other"),
                   "-L", "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.filePath("socket")});
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder_.filePath("socket")), 60'000);
}

void SoundServer::stop() {
    server_.kill();
    server_.waitForFinished();
}

bool SoundServer::hasPlayer() {
    QProcess lister;
    lister.start("pactl", {"list", "short", "sink-inputs"});
    return lister.waitForFinished() && lister.bytesAvailable() > 0;
}

Listener::Listener(const QString& sink) {
    recorder_.start("parec", {"--device=" + sink + ".monitor", "--format=s16ne", "--channels=1", "--latency-msec=20"});
    QTRY_VERIFY_WITH_TIMEOUT(recorder_.bytesAvailable() > 0, 60'000);
}

Listener::~Listener() {
    recorder_.kill();
    recorder_.waitForFinished();
}

int Listener::peak() {
    heard_ += recorder_.read(recorder_.bytesAvailable() / 2 * 2);
    int largest = 0;
    for (const qint16 sample :
         std::span(reinterpret_cast<const qint16*>(heard_.constData()), static_cast<std::size_t>(heard_.size() / 2)))
        largest = std::max(largest, std::abs(sample));
    return largest;
}

void Listener::forget() {
    peak();
    heard_.clear();
}

} // namespace parlor::test
