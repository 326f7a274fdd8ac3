#pragma once

#include "app/dialogs/SettingsForm.h"
#include "app/storage/PreferenceFile.h"

#include <QDialog>

namespace parlor {

/// Edits a copy of the preferences, which takes effect on OK or Apply.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(PreferenceFile& preferences, QWidget* parent = nullptr);

private:
    SettingsForm form_;
};

} // namespace parlor
