#include "widgets/coco3/PagingPanel.h"

#include "machines/coco3/Coco3.h"
#include "widgets/core/Numerals.h"

#include <QLabel>
#include <QPainter>
#include <QVBoxLayout>

namespace parlor::coco3 {

namespace {

constexpr double glowSeconds = 1.5;
/// Heights, in lines of text.
constexpr double slotLines = 2.6, gapLines = 1.6, pageLines = 1.4;
constexpr int pageRows = gime::pageCount / gime::slotCount;
constexpr QColor mappedColour(0x2F, 0x6F, 0xC4), glowColour(0xFF, 0xA5, 0x1F), screenColour(0x2E, 0xA8, 0x5C);

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace

PagingPanel::PagingPanel(QWidget* parent) : InspectorPanel(parent), chart_(new QWidget), caption_(new QLabel) {
    setWindowTitle(tr("Paging"));
    const int line = fontMetrics().height();
    chart_->setMinimumWidth(gime::slotCount * (fontMetrics().horizontalAdvance(QStringLiteral("$E000")) + 6));
    chart_->setFixedHeight(qCeil(line * (slotLines + gapLines + pageRows * pageLines)));
    caption_->setObjectName(QStringLiteral("caption"));
    caption_->setWordWrap(true);
    caption_->setAlignment(Qt::AlignTop);
    caption_->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto* key =
        new QLabel(tr("Above, the CPU's 64K in eight slots. Below, the 64 pages of RAM: blue while in a slot, "
                      "orange if in one a moment ago, and ringed in green if the screen is fetched from them."));
    key->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(chart_);
    layout->addWidget(caption_);
    layout->addWidget(key);
    layout->addStretch();
}

void PagingPanel::setView(const View& view) {
    const auto* machine = dynamic_cast<const Coco3*>(view.machine.get());
    if (machine == nullptr)
        return;
    const Board& board = machine->board();
    const gime::Registers& registers = board.gime.registers();
    const auto before = std::pair(slots_, screenPages_);
    QString caption = registers.init0 & gime::init0::mmu ? tr("The MMU is on, with task %1.").arg(registers.task())
                                                         : tr("The MMU is off.");
    double brightest = 0;
    for (int index = 0; index < gime::slotCount; ++index) {
        const Board::FormerPage& former = board.formerPages[index];
        const double age = static_cast<double>(board.clock - former.until) / pixelClock.hertz();
        const int page = registers.pageIn(index);
        const double glow = former.until == 0 ? 0 : std::clamp(1 - age / glowSeconds, 0.0, 1.0);
        slots_[index] = {page, board.romIn(page) != nullptr, former.page, glow};
        if (glow > brightest) {
            brightest = glow;
            caption = tr("Page %1 was at %2 a moment ago; now page %3 is.")
                          .arg(dollarHex(former.page), dollarHex(index * gime::pageSize, 4), dollarHex(page));
        }
    }
    const gime::Mode mode(registers);
    const int rows = (mode.height + mode.linesPerRow - 1) / mode.linesPerRow;
    screenPages_ = {mode.start / gime::pageSize, (mode.start + std::max(rows * mode.stride, 1) - 1) / gime::pageSize};
    caption_->setText(caption);
    if (before != std::pair(slots_, screenPages_))
        update();
}

QRectF PagingPanel::slotRect(int slot) const {
    const double width = chart_->width() / double{gime::slotCount};
    return QRectF(chart_->x() + slot * width, chart_->y(), width, fontMetrics().height() * slotLines)
        .adjusted(1, 1, -1, -1);
}

/// The highest pages are on top, so that those a CoCo starts with lie straight below their slots.
QRectF PagingPanel::pageRect(int page) const {
    const int line = fontMetrics().height();
    const int row = pageRows - 1 - page / gime::slotCount;
    QRectF box = slotRect(page % gime::slotCount);
    box.moveTop(box.top() + line * (slotLines + gapLines + row * pageLines));
    box.setHeight(line * pageLines - 2);
    return box;
}

void PagingPanel::paintPage(QPainter& painter, int page) const {
    bool mapped = false;
    double glow = 0;
    for (const Slot& slot : slots_) {
        mapped = mapped || slot.page == page;
        glow = std::max(glow, slot.formerPage == page ? slot.glow : 0);
    }
    const QRectF box = pageRect(page);
    const bool onScreen =
        (page - screenPages_.first + gime::pageCount) % gime::pageCount <= screenPages_.second - screenPages_.first;
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapped ? mappedColour : withAlpha(palette().color(QPalette::Text), 0.08));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(onScreen ? QPen(screenColour, 2) : QPen(Qt::NoPen));
    painter.setBrush(withAlpha(glowColour, mapped ? 0 : glow));
    painter.drawRoundedRect(box, 3, 3);
    painter.setPen(mapped ? QColor(Qt::white) : glow > 0.5 ? QColor(Qt::black) : palette().color(QPalette::Text));
    painter.drawText(box, Qt::AlignCenter, dollarHex(page));
}

void PagingPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int page = 0; page < gime::pageCount; ++page)
        paintPage(painter, page);
    for (int index = 0; index < gime::slotCount; ++index) {
        const Slot& slot = slots_[index];
        const QRectF box = slotRect(index);
        const auto wire = [&](int page, const QColor& colour) {
            painter.setPen(QPen(colour, 2));
            painter.drawLine(QPointF(box.center().x(), box.bottom()),
                             QPointF(pageRect(page).center().x(), pageRect(page).top()));
        };
        wire(slot.formerPage, withAlpha(glowColour, slot.glow));
        wire(slot.page, mappedColour);
        painter.setPen(QPen(withAlpha(glowColour, slot.glow), 2));
        painter.setBrush(mappedColour);
        painter.drawRoundedRect(box, 3, 3);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter,
                         dollarHex(index * gime::pageSize, 4) + u'\n' +
                             (slot.showsRom ? tr("ROM") : dollarHex(slot.page)));
    }
}

} // namespace parlor::coco3
