#include "app/dialogs/RecordsDialog.h"

#include "games/catalogue/Catalogue.h"
#include "widgets/core/Labels.h"
#include "widgets/core/Translate.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

namespace parlor {
namespace {

QTreeWidget* makeTable(const QString& name, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    return table;
}

QString scoreText(const Game& game, const Result& result) {
    QStringList parts;
    if (result.count)
        parts << translated(Phrase{game.countPattern, {std::to_string(*result.count)}});
    if (!result.rank.empty())
        parts << translated(result.rank);
    return parts.join(", ");
}

} // namespace

RecordsDialog::RecordsDialog(Store& store, const Game* first, QWidget* parent)
    : QDialog(parent), records_(store),
      standings_(makeTable(tr("Standings"), {tr("Player"), tr("Best"), tr("Wins"), tr("Ties"), tr("Losses")})),
      games_(makeTable(tr("Games played"), {tr("When"), tr("Player"), tr("Result"), tr("Score"), tr("Seed")})) {
    setWindowTitle(tr("Records"));
    resize(760, 520);
    standings_->setObjectName("standings");
    games_->setObjectName("games");
    auto* tabs = new QTabBar;
    tabs->setExpanding(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* watch = buttons->addButton(tr("&Watch Replay"), QDialogButtonBox::ActionRole);
    QPushButton* play = buttons->addButton(tr("&Play This Seed"), QDialogButtonBox::ActionRole);
    watch->setObjectName("watch");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(standings_, 1);
    layout->addWidget(quietLabel(tr("A game played with rewind, the coach or the inspector is listed as assisted, and "
                                    "does not count above.")));
    layout->addWidget(games_, 2);
    layout->addWidget(buttons);

    const auto enableButtons = [this, watch, play] {
        watch->setEnabled(selected() != nullptr);
        play->setEnabled(selected() != nullptr && selected()->seed);
    };
    connect(games_, &QTreeWidget::currentItemChanged, this, enableButtons);
    enableButtons();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(watch, &QPushButton::clicked, this, [this] {
        accept();
        emit replayChosen(selected()->replay);
    });
    connect(play, &QPushButton::clicked, this, [this] {
        accept();
        emit seedChosen(game_, *selected()->seed);
    });

    QList<const Game*> games;
    for (const Game& game : catalogue()) {
        if (game.progress) {
            games << &game;
            tabs->addTab(translated(game.title));
        }
    }
    tabs->setCurrentIndex(static_cast<int>(std::max<qsizetype>(games.indexOf(first), 0)));
    const auto showTab = [this, games](int index) { showGame(*games.at(index)); };
    connect(tabs, &QTabBar::currentChanged, this, showTab);
    showTab(tabs->currentIndex());
}

const Record* RecordsDialog::selected() const {
    const int row = games_->indexOfTopLevelItem(games_->currentItem());
    return row >= 0 && row < std::ssize(shown_) ? &shown_[static_cast<std::size_t>(row)] : nullptr;
}

void RecordsDialog::showGame(const Game& game) {
    game_ = &game;
    standings_->clear();
    for (const Standing& row : records_.standings(game))
        new QTreeWidgetItem(standings_,
                            {row.player, row.best ? scoreText(game, row.best->result) : QString(),
                             QString::number(row.wins), QString::number(row.ties), QString::number(row.losses)});

    games_->clear();
    shown_ = records_.of(game);
    std::ranges::reverse(shown_);
    const QStringList outcomes{tr("Won"), tr("Lost"), tr("Tied")};
    for (const Record& record : shown_) {
        const QString& outcome = outcomes[static_cast<int>(record.result.outcome)];
        new QTreeWidgetItem(games_,
                            {locale().toString(QDateTime::fromSecsSinceEpoch(record.when), QLocale::ShortFormat),
                             record.playerName(), record.assisted ? tr("%1, assisted").arg(outcome) : outcome,
                             scoreText(game, record.result), record.seed ? QString::number(*record.seed) : QString()});
    }
    games_->setCurrentItem(games_->topLevelItem(0));
}

} // namespace parlor
