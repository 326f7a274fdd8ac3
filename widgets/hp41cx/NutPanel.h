#pragma once

#include "widgets/core/InspectorPanel.h"

class QLabel;

namespace parlor::hp41cx {

class ProgramView;

/// The Nut's registers, parted into the fields that its instructions work on, beside the FOCAL line in progress.
class NutPanel : public InspectorPanel {
    Q_OBJECT

public:
    explicit NutPanel(QWidget* parent = nullptr);

    void setView(const View& view) override;

private:
    QLabel* fields_;
    QLabel* line_;
    ProgramView* program_;
};

} // namespace parlor::hp41cx
