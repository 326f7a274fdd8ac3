#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace parlor::test {

/// A private PulseAudio with the null sinks "first" (the default) and "other". Sets PULSE_SERVER while it lives.
class SoundServer {
public:
    SoundServer();
    ~SoundServer();

    static bool isInstalled();
    void start();
    void stop();
    /// Whether any program has opened a stream to it.
    static bool hasPlayer();

private:
    QTemporaryDir folder_;
    QProcess server_;
};

/// Records a sink of the SoundServer.
class Listener {
public:
    explicit Listener(const QString& sink);
    ~Listener();

    /// The largest sample since the last forget().
    int peak();
    void forget();

private:
    QProcess recorder_;
    QByteArray heard_;
};

} // namespace parlor::test
