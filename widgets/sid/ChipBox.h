#pragma once

#include "machines/core/Machine.h"

#include <QComboBox>

namespace parlor::sid {

/// Shows and changes the model of a machine's SID.
class ChipBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChipBox(QWidget* parent = nullptr);

    void follow(const Machine& machine);

signals:
    void actionRequested(const parlor::Action& action);
};

} // namespace parlor::sid
