#pragma once

#include "widgets/core/InspectorPanel.h"

class QComboBox;
class QTableView;

namespace parlor {

class MemoryModel;

/// Any machine's memory, live and editable.
class MemoryPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit MemoryPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;

private:
    View view_;
    MemoryModel* model_;
    QComboBox* space_;
    QTableView* table_;
};

} // namespace parlor
