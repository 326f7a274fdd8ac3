#pragma once

#include "machines/core/MachineType.h"

#include <QDialog>

class QTreeWidget;

namespace parlor {

/// Asks in which of several ways a file should start, or whether a guess is right.
class LaunchDialog : public QDialog {
    Q_OBJECT

public:
    LaunchDialog(const QString& fileName, const std::vector<Launch>& launches, QWidget* parent = nullptr);

    /// An index into the launches.
    std::size_t choice() const;

private:
    QTreeWidget* list_;
};

} // namespace parlor
