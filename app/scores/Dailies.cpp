#include "app/scores/Dailies.h"

#include "games/catalogue/Catalogue.h"

#include <QTimeZone>

namespace parlor {

u32 seedOfDay(QDate day) {
    return dailySeed(day.startOfDay(QTimeZone::utc()).toSecsSinceEpoch());
}

u32 seedOfPuzzle(const Game& game, QDate day) {
    return game.seedFor ? game.seedFor({}, seedOfDay(day)) : seedOfDay(day);
}

QDate dayOf(i64 timeOfDay) {
    return QDateTime::fromSecsSinceEpoch(timeOfDay, QTimeZone::utc()).date();
}

Dailies::Dailies(const Records& records) {
    for (const Record& record : records.all())
        if (record.daily.isValid())
            results_.try_emplace({record.daily, record.game}, record.result);
}

QList<const Game*> Dailies::games() {
    QList<const Game*> found;
    for (const Game& game : catalogue())
        if (game.daily)
            found << &game;
    return found;
}

std::optional<Result> Dailies::resultOf(const Game& game, QDate day) const {
    const auto found = results_.find({day, std::string(game.id)});
    return found == results_.end() ? std::nullopt : std::optional(found->second);
}

bool Dailies::solved(const Game& game, QDate day) const {
    const auto result = resultOf(game, day);
    return result && result->outcome == Result::Outcome::Won;
}

int Dailies::streak(QDate today) const {
    const auto kept = [this, all = games()](QDate day) {
        return std::ranges::any_of(all, [&](const Game* game) { return solved(*game, day); });
    };
    int days = 0;
    for (QDate day = kept(today) ? today : today.addDays(-1); kept(day); day = day.addDays(-1))
        ++days;
    return days;
}

} // namespace parlor
