#include "widgets/hp41cx/NutPanel.h"

#include "machines/hp41cx/Hp41cx.h"
#include "widgets/core/Numerals.h"
#include "widgets/hp41cx/Artwork.h"
#include "widgets/hp41cx/ProgramView.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor::hp41cx {
namespace {

struct Field {
    const char* name;
    int high;
    int low;
    const char* tint;
};

/// The field X is the last two together.
constexpr Field wordFields[] = {
    {"S", 13, 13, "#F5DFC6"}, {"M", 12, 3, "#D3E5F6"}, {"XS", 2, 2, "#E0CBF2"}, {"X", 1, 0, "#EEE3F8"}};

QString marked(const QString& text) {
    return QString("<span style='background:%1; color:white'>%2</span>").arg(markColour.name(), text);
}

QString wordRow(const char* name, nut::Word word, int pointer) {
    QString row = QString("<tr><th>%1</th>").arg(name);
    for (const Field& field : wordFields) {
        row += QString("<td align=center bgcolor='%1' style='color:black'>").arg(field.tint);
        for (int digit = field.high; digit >= field.low; --digit) {
            const QString text = hexText(word >> digit * 4 & 15, 1);
            row += digit == pointer ? marked(text) : text;
        }
        row += "</td>";
    }
    return row + "</tr>";
}

QString fieldTable(const nut::Nut& cpu) {
    QString table = "<table cellspacing=2 cellpadding=3><tr><th></th>";
    for (const Field& field : wordFields)
        table += QString("<th>%1</th>").arg(field.name);
    // The pointer picks digits of the three working registers only.
    table += "</tr>" + wordRow("A", cpu.a, cpu.pointer()) + wordRow("B", cpu.b, cpu.pointer()) +
             wordRow("C", cpu.c, cpu.pointer()) + wordRow("M", cpu.m, -1) + wordRow("N", cpu.n, -1);
    const QString bits = binaryText(cpu.status, 14);
    table += QString("<tr><th>ST</th><td align=center>%1</td><td align=center>%2</td><td align=center>%3</td>"
                     "<td align=center>%4</td></tr></table>")
                 .arg(bits.left(1), bits.mid(1, 10), bits.mid(11, 1), bits.right(2));
    const auto pointer = [&](std::size_t which) {
        const QString text = QString(which == 0 ? "P=%1" : "Q=%1").arg(cpu.pointers[which]);
        return which == cpu.selectedPointer ? marked(text) : text;
    };
    return table + QString("<p>%1 %2 G=%3 F=%4<br>%5, %6</p>")
                       .arg(pointer(0), pointer(1), hexText(cpu.g, 2), hexText(cpu.f, 2),
                            cpu.decimal ? NutPanel::tr("decimal") : NutPanel::tr("hexadecimal"),
                            cpu.carry ? NutPanel::tr("carry") : NutPanel::tr("no carry"));
}

} // namespace

NutPanel::NutPanel(QWidget* parent)
    : InspectorPanel(parent), fields_(new QLabel), line_(new QLabel), program_(new ProgramView) {
    setWindowTitle(tr("Nut and FOCAL"));
    fields_->setObjectName("fields");
    fields_->setFont(fixedFont());
    fields_->setTextFormat(Qt::RichText);
    fields_->setAlignment(Qt::AlignTop);
    fields_->setToolTip(tr("S is the sign, M the mantissa, XS the exponent's sign, and X the exponent with its sign.\n"
                           "The marked digit is the one that the selected pointer picks."));
    line_->setObjectName("line");
    line_->setTextFormat(Qt::PlainText);
    line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* grid = new QGridLayout(this);
    grid->addWidget(line_, 0, 0, 1, 2);
    grid->addWidget(fields_, 1, 0);
    grid->addWidget(program_, 1, 1);
    grid->setColumnStretch(1, 1);
    program_->setMinimumWidth(18 * program_->fontMetrics().averageCharWidth());
}

void NutPanel::setView(const View& view) {
    if (!view.machine)
        return;
    const Hp41cx& machine = calculator(*view.machine);
    fields_->setText(fieldTable(machine.cpu()));
    program_->follow(machine);
    switch (machine.activity()) {
    case Activity::Running: line_->setText(tr("Carrying out %1").arg(program_->markedLine())); break;
    case Activity::WaitsForKey: line_->setText(tr("Waiting for a key in %1").arg(program_->markedLine())); break;
    case Activity::Busy: line_->setText(tr("Working on a key; no program runs")); break;
    case Activity::Idle: line_->setText(tr("Asleep; R/S would run %1").arg(program_->markedLine())); break;
    case Activity::Off: line_->setText(tr("Switched off")); break;
    }
}

} // namespace parlor::hp41cx
