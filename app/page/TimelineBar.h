#pragma once

#include "app/runner/Engine.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace parlor {

/// The recent past of the game, to drag through. Play goes on from where the handle is let go.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(QWidget* parent = nullptr);

    void showReport(const Report& report);

signals:
    void sought(parlor::Time time);
    void released();

private:
    Time timeAtHandle() const;

    QSlider* slider_;
    QLabel* label_;
    Time end_ = 0;
};

} // namespace parlor
