#pragma once

#include "app/sound/SoundQueue.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

class QAudioSink;

namespace parlor {

/// Plays a SoundQueue on the sound device, from a thread of its own: Qt's sound calls block while the server is busy.
/// The device may be absent, vanish or come back. While nothing is to be played it costs nothing.
class Speaker : public QObject {
    Q_OBJECT

public:
    struct Device {
        QByteArray id;
        QString name;
    };

    Speaker();
    ~Speaker() override;

    static QList<Device> devices();

    SoundQueue& queue() { return queue_; }
    /// An empty or unknown id means the system's default.
    void setDevice(const QByteArray& id);

private:
    // These run on the speaker's thread.
    void open();
    void close();
    void feed();

    SoundQueue queue_;
    QByteArray wantedDevice_;
    QThread thread_;
    /// Lives on that thread, and is the context of everything that runs there.
    QTimer* timer_;
    QByteArray device_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    QElapsedTimer sinceOpened_;
    QElapsedTimer sinceWritten_;
};

} // namespace parlor
