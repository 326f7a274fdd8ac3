#pragma once

#include <QDialog>

namespace parlor {

/// The pages of docs/, which are built into the program.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent = nullptr);
};

} // namespace parlor
