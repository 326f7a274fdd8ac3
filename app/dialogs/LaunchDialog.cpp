#include "app/dialogs/LaunchDialog.h"

#include "widgets/core/Labels.h"
#include "widgets/core/Translate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace parlor {

LaunchDialog::LaunchDialog(const QString& fileName, const std::vector<Launch>& launches, QWidget* parent)
    : QDialog(parent), list_(new QTreeWidget) {
    setWindowTitle(tr("Open"));
    resize(640, 360);
    QLabel* question = plainLabel(tr("How should %1 start?").arg(fileName), 1.15, true);
    list_->setAccessibleName(question->text());
    list_->setHeaderLabels({tr("What to start"), tr("Machine")});
    list_->setRootIsDecorated(false);
    list_->setAlternatingRowColors(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const Launch& launch : launches) {
        auto* row = new QTreeWidgetItem(list_, {toQString(launch.label), translated(launch.type->title)});
        row->setSizeHint(0, {0, fontMetrics().height() * 8 / 5});
    }
    list_->setCurrentItem(list_->topLevelItem(0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(question);
    layout->addWidget(quietLabel(launches.size() > 1 ? tr("The likeliest comes first.")
                                                     : tr("The file does not say, so this is a guess.")));
    layout->addWidget(list_);
    layout->addWidget(buttons);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::size_t LaunchDialog::choice() const {
    return static_cast<std::size_t>(list_->currentIndex().row());
}

} // namespace parlor
