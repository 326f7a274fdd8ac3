#include "widgets/core/MachineWidget.h"

#include "widgets/core/Translate.h"

namespace parlor {

MachineWidget::MachineWidget(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
}

void MachineWidget::setView(const View& view) {
    view_ = view;
    if (view_.machine) {
        if (accessibleName().isEmpty())
            setAccessibleName(translated(view_.machine->type().title));
        // Setting a description tells screen readers, so only a change is set.
        if (const QString text = screenTextOf(*view_.machine); text != accessibleDescription())
            setAccessibleDescription(text);
    }
    refresh();
}

void MachineWidget::setOptions(const DisplayOptions& options) {
    options_ = options;
    refresh();
}

void MachineWidget::setAdvice(const Advice& advice) {
    advice_ = advice;
    refresh();
}

QImage MachineWidget::picture() {
    return grab().toImage();
}

QString screenTextOf(const Machine& machine) {
    std::string text;
    for (const std::string& row : machine.screenText())
        text.append(row, 0, row.find_last_not_of(' ') + 1).push_back('\n');
    text.erase(text.find_last_not_of('\n') + 1);
    return toQString(text);
}

} // namespace parlor
