#include "widgets/vic20/ScreenPanel.h"

#include "machines/vic20/MemoryMap.h"
#include "machines/vic20/Vic20.h"
#include "widgets/core/Numerals.h"
#include "widgets/vic20/CodeGrid.h"

#include <QGridLayout>
#include <QLabel>

namespace parlor::vic20 {

namespace {

constexpr int glyphSide = 56, multicolourBit = 8;

u16 codeAddress(const Vic20& machine, int cell) {
    return Vic20::fromVicAddress(machine.vic().screenBase() + cell);
}

u16 colourAddress(const Vic20& machine, int cell) {
    return colourStart | (codeAddress(machine, cell) & 0x3FF);
}

} // namespace

ScreenPanel::ScreenPanel(QWidget* parent)
    : InspectorPanel(parent), grid_(new CodeGrid), glyph_(new QLabel), details_(new QLabel) {
    setWindowTitle(tr("Screen codes"));
    glyph_->setFixedSize(glyphSide + 2, glyphSide + 2);
    glyph_->setFrameShape(QFrame::Box);
    details_->setObjectName(QStringLiteral("details"));
    details_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QGridLayout(this);
    layout->addWidget(grid_, 0, 0, 1, 2);
    layout->addWidget(glyph_, 1, 0);
    layout->addWidget(details_, 1, 1);
    layout->setRowStretch(0, 1);
    layout->setColumnStretch(1, 1);
    connect(grid_, &CodeGrid::chosenChanged, this, &ScreenPanel::describeCell);
}

void ScreenPanel::setView(const View& view) {
    machine_ = std::dynamic_pointer_cast<const Vic20>(view.machine);
    if (!machine_)
        return;
    const Mos6560& vic = machine_->vic();
    std::vector<CodeGrid::Cell> cells(static_cast<std::size_t>(vic.columns() * vic.rows()));
    for (int index = 0; CodeGrid::Cell & cell : cells) {
        cell.code = machine_->peek({codeAddress(*machine_, index)});
        cell.colour = Mos6560::rgbOf(machine_->peek({colourAddress(*machine_, index++)}) & 7);
    }
    grid_->setCells(vic.columns(), std::move(cells));
    describeCell();
}

void ScreenPanel::setPointer(std::optional<QPoint> pixel) {
    if (machine_ && pixel)
        grid_->choose(machine_->vic().cellAt(pixel->x(), pixel->y()));
}

void ScreenPanel::describeCell() {
    if (!machine_)
        return;
    const Mos6560& vic = machine_->vic();
    const int cell = grid_->chosen();
    const int columns = std::max(vic.columns(), 1);
    const int code = machine_->peek({codeAddress(*machine_, cell)});
    const int colour = machine_->peek({colourAddress(*machine_, cell)});
    const int shape = vic.characterBase() + code * vic.cellHeight();

    QImage glyph(8, vic.cellHeight(), QImage::Format_Mono);
    glyph.setColorTable({palette().color(QPalette::Base).rgb(), palette().color(QPalette::Text).rgb()});
    for (int line = 0; line < glyph.height(); ++line)
        *glyph.scanLine(line) = machine_->peek({Vic20::fromVicAddress(shape + line)});
    glyph_->setPixmap(QPixmap::fromImage(glyph.scaled(glyphSide, glyphSide)));

    const QStringList names{tr("black"),  tr("white"), tr("red"),  tr("cyan"),
                            tr("purple"), tr("green"), tr("blue"), tr("yellow")};
    const QString name =
        (colour & multicolourBit) != 0 ? tr("%1, multicolour").arg(names[colour & 7]) : names[colour & 7];
    details_->setText(
        tr("Row %1, column %2: code %3 at %4\nColour %5 (%6) at %7\nIts pixels are at %8")
            .arg(cell / columns)
            .arg(cell % columns)
            .arg(code)
            .arg(dollarHex(codeAddress(*machine_, cell), 4))
            .arg(colour)
            .arg(name, dollarHex(colourAddress(*machine_, cell), 4), dollarHex(Vic20::fromVicAddress(shape), 4)));
}

} // namespace parlor::vic20
