#pragma once

#include "widgets/core/InspectorPanel.h"

#include <set>

class QLabel;
class QListWidget;
class QTreeWidget;

namespace parlor {

class AddressField;

/// Any machine's CPU: its registers, the code that it is about to run, and where it should stop.
class CpuPanel : public InspectorPanel {
    Q_OBJECT

public:
    /// `controls` (pause, step and so on) become its buttons.
    explicit CpuPanel(const QList<QAction*>& controls, QWidget* parent = nullptr);

    void setView(const View& view) override;
    const std::set<u32>& breakpoints() const { return breakpoints_; }
    const std::set<u32>& watchpoints() const { return watchpoints_; }

signals:
    void stopsChanged();

private:
    void showRegisters();
    void showCode();
    void toggle(std::set<u32>& stops, std::optional<u32> address);

    View view_;
    std::set<u32> breakpoints_;
    std::set<u32> watchpoints_;
    /// The addresses in the listing. It stays put while the program counter moves within it.
    std::vector<u32> listed_;
    QLabel* registers_;
    QTreeWidget* code_;
    AddressField* address_;
    QListWidget* stops_;
};

} // namespace parlor
