#pragma once

#include <QWidget>
#include <memory>

class QLabel;
class QProgressBar;
class QPushButton;
class QThread;
class QTimeEdit;

namespace parlor::sid {

class Player;

/// Writes the player's song as a WAV file, on a thread of its own, with progress and a way to cancel.
class ExportBar : public QWidget {
    Q_OBJECT

public:
    explicit ExportBar(QWidget* parent = nullptr);
    ~ExportBar() override;

    void setPlayer(std::shared_ptr<const Player> player) { player_ = std::move(player); }
    /// Records from the song's beginning, with the chip and mutes as they are now. No file appears unless it is whole.
    void start(const QString& path);
    bool busy() const { return worker_ != nullptr; }

signals:
    /// It is saved, cancelled or failed; the line says which.
    void finished(const QString& notice);

private:
    void askForFile();
    /// Runs on the worker's thread. Returns the notice.
    QString write(const Player& player, int seconds, const QString& path);
    void showProgress(bool shown);

    std::shared_ptr<const Player> player_;
    std::unique_ptr<QThread> worker_;
    QString notice_;
    QLabel* lengthLabel_;
    QTimeEdit* length_;
    QPushButton* export_;
    QProgressBar* progress_;
    QPushButton* cancel_;
};

} // namespace parlor::sid
