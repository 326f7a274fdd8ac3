#include "widgets/inspector/MemoryPanel.h"

#include "widgets/inspector/AddressField.h"
#include "widgets/inspector/MemoryModel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QTableView>

namespace parlor {

MemoryPanel::MemoryPanel(QWidget* parent)
    : InspectorPanel(parent), model_(new MemoryModel(this)), space_(new QComboBox), table_(new QTableView) {
    setWindowTitle(tr("Memory"));
    space_->addItems({tr("As the CPU sees it"), tr("Physical RAM")});
    space_->setAccessibleName(tr("Address space"));
    table_->setAccessibleName(windowTitle());
    table_->setToolTip(tr("Type over a byte to change it"));
    table_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    table_->setModel(model_);
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    const QFontMetrics metrics = table_->fontMetrics();
    for (QHeaderView* header : {table_->horizontalHeader(), table_->verticalHeader()}) {
        header->setMinimumSectionSize(0);
        header->setSectionResizeMode(QHeaderView::Fixed);
    }
    table_->horizontalHeader()->setDefaultSectionSize(metrics.horizontalAdvance("0000"));
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->setDefaultSectionSize(metrics.height() + 2);

    auto* address = new AddressField;
    auto* top = new QHBoxLayout;
    top->addWidget(address, 1);
    top->addWidget(space_);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(table_);

    connect(model_, &MemoryModel::pokeRequested, this, &InspectorPanel::actionRequested);
    connect(space_, &QComboBox::currentIndexChanged, this, [this] { setView(View(view_)); });
    connect(address, &QLineEdit::returnPressed, this, [this, address] {
        if (const auto found = address->address(view_)) {
            const auto at = static_cast<int>(*found);
            table_->setCurrentIndex(model_->index(at / MemoryModel::bytesPerRow, at % MemoryModel::bytesPerRow));
            table_->scrollTo(table_->currentIndex(), QAbstractItemView::PositionAtTop);
        }
    });
}

void MemoryPanel::setView(const View& view) {
    view_ = view;
    model_->show(view.machine, space_->currentIndex() == 1);
    table_->viewport()->update();
}

} // namespace parlor
