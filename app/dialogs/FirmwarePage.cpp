#include "app/dialogs/SettingsPages.h"
#include "app/play/SetupSource.h"
#include "games/catalogue/Catalogue.h"
#include "games/catalogue/Targets.h"
#include "widgets/core/Labels.h"
#include "widgets/core/Translate.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace parlor {
namespace {

QPushButton* smallButton(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

void addRomRow(QGridLayout& grid, SettingsForm& form, const MachineType& type, const RomSlot& slot, QLabel* fault) {
    const QString key = romKey(type, slot);
    auto* shown = new QLineEdit;
    shown->setObjectName(key);
    shown->setReadOnly(true);
    shown->setFocusPolicy(Qt::NoFocus);
    shown->setPlaceholderText(SettingsForm::tr("Parlor's own"));
    form.follow(shown, [&form, shown, key] { shown->setText(form.draft().roms.value(key)); });
    QPushButton* choose = smallButton(key + "/choose", SettingsForm::tr("Choose…"));
    choose->setAccessibleDescription(translated(type.title) + ' ' + translated(slot.label));
    QObject::connect(choose, &QPushButton::clicked, &form, [&form, &slot, choose, key, fault] {
        const QString path = QFileDialog::getOpenFileName(choose, translated(slot.label));
        try {
            if (path.isEmpty())
                return;
            readRom(slot, path);
            form.edit([&](Preferences& p) { p.roms[key] = path; });
        } catch (const BadInput& error) {
            fault->setText(QString("⚠ ") + error.what());
        }
    });
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(translated(slot.label)), row, 0);
    grid.addWidget(shown, row, 1, 1, 2);
    grid.addWidget(choose, row, 3);
}

void addMachineHeading(QGridLayout& grid, SettingsForm& form, const MachineType& type) {
    const int row = grid.rowCount();
    grid.addWidget(plainLabel(translated(type.title), 1, true), row, 0, 1, 2);
    const QString prefix = toQString(type.id) + '/';
    const auto isOfMachine = [prefix](const QString& key) { return key.startsWith(prefix); };

    QMap<QString, QString> openRoms;
    for (const RomSlot& slot : type.roms)
        if (QFileInfo::exists(toQString(slot.openRom)))
            openRoms[romKey(type, slot)] = toQString(slot.openRom);
    if (!openRoms.isEmpty()) {
        QPushButton* open = smallButton(prefix + "open", SettingsForm::tr("Use Open ROMs"));
        QObject::connect(open, &QPushButton::clicked, &form,
                         [&form, openRoms] { form.edit([&](Preferences& p) { p.roms.insert(openRoms); }); });
        grid.addWidget(open, row, 2);
    }
    QPushButton* ours = smallButton(prefix + "ours", SettingsForm::tr("Use Parlor's"));
    ours->setAccessibleDescription(translated(type.title));
    form.follow(ours, [&form, ours, isOfMachine] {
        ours->setEnabled(std::ranges::any_of(form.draft().roms.keys(), isOfMachine));
    });
    QObject::connect(ours, &QPushButton::clicked, &form, [&form, isOfMachine] {
        form.edit([&](Preferences& p) { p.roms.removeIf([&](const auto& rom) { return isOfMachine(rom.key()); }); });
    });
    grid.addWidget(ours, row, 3);
}

} // namespace

QWidget* makeFirmwarePage(SettingsForm& form) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(
        quietLabel(SettingsForm::tr("Parlor needs no ROMs, but can run your own. They take effect when the "
                                    "machine is next opened, and each set keeps its own games and memory.")),
        0, 0, 1, -1);
    QLabel* fault = plainLabel({}, 1, true);
    fault->setObjectName("romFault");
    form.follow(fault, [fault] { fault->clear(); });
    for (const Game& game : catalogue()) {
        if (!isBareMachine(game) || game.machine->roms.empty())
            continue;
        addMachineHeading(*grid, form, *game.machine);
        for (const RomSlot& slot : game.machine->roms)
            addRomRow(*grid, form, *game.machine, slot, fault);
    }
    grid->addWidget(fault, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    return scroller;
}

} // namespace parlor
