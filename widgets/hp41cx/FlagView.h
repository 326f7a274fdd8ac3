#pragma once

#include "machines/hp41cx/Memory.h"

#include <QWidget>

class QLabel;

namespace parlor::hp41cx {

/// The 56 flags as lamps, each with a tooltip that says what it means.
class FlagView : public QWidget {
    Q_OBJECT

public:
    explicit FlagView(QWidget* parent = nullptr);

    void follow(const Memory& memory);

private:
    std::vector<QLabel*> lamps_;
};

} // namespace parlor::hp41cx
