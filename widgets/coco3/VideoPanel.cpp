#include "widgets/coco3/VideoPanel.h"

#include "machines/chips/gime/TextScreen.h"
#include "machines/coco3/Coco3.h"
#include "widgets/core/Numerals.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor::coco3 {

namespace {

constexpr int swatchColumns = 8, cellLines = 7;

QString describeMode(const gime::Mode& mode) {
    const int rows = (mode.height + mode.linesPerRow - 1) / mode.linesPerRow;
    if (mode.isText())
        return VideoPanel::tr("Text, %1 by %2, from %3").arg(mode.columns()).arg(rows).arg(dollarHex(mode.start, 5));
    return VideoPanel::tr("Graphics, %1 by %2 in %3 colours, from %4")
        .arg(mode.bytes * 8 / mode.bitsPerPixel)
        .arg(rows)
        .arg(1 << mode.bitsPerPixel)
        .arg(dollarHex(mode.start, 5));
}

QString describeCell(const gime::Cell& cell) {
    QStringList lines{
        VideoPanel::tr("Column %1, row %2, at %3").arg(cell.column).arg(cell.row).arg(dollarHex(cell.address, 5)),
        VideoPanel::tr("Character %1 = %2: “%3”")
            .arg(dollarHex(cell.code), binaryText(cell.code, 8), QString::fromUcs4(&cell.character, 1))};
    if (const std::optional<u8> style = cell.attribute) {
        lines << VideoPanel::tr("Attribute %1 = %2").arg(dollarHex(*style), binaryText(*style, 8))
              << VideoPanel::tr("    bit 7, blink: %1").arg(binaryText(*style >> 7, 1))
              << VideoPanel::tr("    bit 6, underline: %1").arg(binaryText(*style >> 6, 1))
              << VideoPanel::tr("    bits 5-3, foreground: %1, slot %2")
                     .arg(binaryText(*style >> 3, 3))
                     .arg(gime::attribute::foregroundSlot(*style))
              << VideoPanel::tr("    bits 2-0, background: %1, slot %2")
                     .arg(binaryText(*style, 3))
                     .arg(gime::attribute::backgroundSlot(*style));
    }
    return lines.join(u'\n');
}

} // namespace

VideoPanel::VideoPanel(QWidget* parent) : InspectorPanel(parent), mode_(new QLabel), cell_(new QLabel) {
    setWindowTitle(tr("Video"));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(2);
    mode_->setObjectName(QStringLiteral("mode"));
    grid->addWidget(mode_, 0, 0, 1, swatchColumns);
    for (int slot = 0; QLabel * &swatch : swatches_) {
        swatch = new QLabel;
        swatch->setObjectName(QStringLiteral("slot%1").arg(slot));
        swatch->setAccessibleName(tr("Palette slot %1").arg(slot));
        swatch->setAlignment(Qt::AlignCenter);
        swatch->setAutoFillBackground(true);
        swatch->setFrameShape(QFrame::StyledPanel);
        swatch->setMinimumSize(fontMetrics().horizontalAdvance(dollarHex(0)) + 8, 2 * fontMetrics().lineSpacing() + 8);
        grid->addWidget(swatch, 1 + slot / swatchColumns, slot % swatchColumns);
        ++slot;
    }
    cell_->setObjectName(QStringLiteral("cell"));
    cell_->setTextFormat(Qt::PlainText);
    cell_->setAlignment(Qt::AlignTop);
    cell_->setFixedHeight(cellLines * fontMetrics().lineSpacing() + 4);
    // New text must not lay the whole window out again.
    for (QLabel* label : {mode_, cell_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid->addWidget(cell_, grid->rowCount(), 0, 1, swatchColumns);
    grid->setRowStretch(grid->rowCount(), 1);
}

void VideoPanel::setView(const View& view) {
    const auto* machine = dynamic_cast<const Coco3*>(view.machine.get());
    if (machine == nullptr)
        return;
    machine_ = view.machine;
    const gime::Registers& registers = machine->board().gime.registers();
    mode_->setText(describeMode(gime::Mode(registers)));
    const auto& colours = gime::coloursOn(machine->board().monitor, registers.videoMode);
    for (std::size_t slot = 0; slot < swatches_.size(); ++slot) {
        const QRgb colour = colours[registers.palette[slot]];
        QPalette look = swatches_[slot]->palette();
        look.setColor(QPalette::Window, colour);
        look.setColor(QPalette::WindowText, qGray(colour) > 110 ? Qt::black : Qt::white);
        swatches_[slot]->setPalette(look);
        swatches_[slot]->setText(QString::number(slot) + u'\n' + dollarHex(registers.palette[slot]));
    }
    showCell();
}

void VideoPanel::setPointer(std::optional<QPoint> pixel) {
    pointer_ = pixel;
    showCell();
}

void VideoPanel::showCell() {
    std::optional<gime::Cell> cell;
    if (const auto* machine = dynamic_cast<const Coco3*>(machine_.get()); machine != nullptr && pointer_)
        cell = gime::cellAt(machine->board().gime.registers(), machine->board().ram, pointer_->x(), pointer_->y());
    cell_->setText(cell ? describeCell(*cell) : tr("Point at a character on the screen."));
}

} // namespace parlor::coco3
