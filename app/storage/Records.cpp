#include "app/storage/Records.h"

#include "games/catalogue/Targets.h"
#include "games/play/history/SaveFile.h"
#include "machines/base/Fields.h"

#include <QCoreApplication>
#include <QDateTime>
#include <set>

namespace parlor {
namespace {

constexpr QLatin1String recordFileName("records.parlor");
/// In the order of Result::Outcome.
constexpr std::array<std::string_view, 3> outcomeNames{"won", "lost", "tied"};

Json encodeRecord(const Record& record) {
    Json fields = {{"game", record.game},
                   {"name", record.name},
                   {"player", record.result.player},
                   {"outcome", outcomeNames.at(static_cast<std::size_t>(record.result.outcome))},
                   {"rank", record.result.rank},
                   {"assisted", record.assisted},
                   {"when", record.when},
                   {"replay", record.replay.toStdString()},
                   {"variant", record.result.variant.values()},
                   {"opponent", record.opponent},
                   {"repeat", record.repeat}};
    if (record.daily.isValid())
        fields["daily"] = record.daily.toString(Qt::ISODate).toStdString();
    if (record.result.par)
        fields["par"] = *record.result.par;
    if (record.result.stars)
        fields["stars"] = *record.result.stars;
    if (record.result.scores)
        fields["scores"] = {record.result.scores->first, record.result.scores->second};
    if (record.result.count)
        fields["count"] = *record.result.count;
    if (record.seed)
        fields["seed"] = *record.seed;
    return fields;
}

Record decodeRecord(const Json& fields) {
    const auto* outcome = std::ranges::find(outcomeNames, fields.at("outcome").get<std::string>());
    if (outcome == outcomeNames.end())
        throw BadInput("the file is damaged: a game in it has no outcome");
    Record record{.game = fields.at("game"),
                  .name = fields.at("name"),
                  .result = {.player = within(fields.at("player"), 1, 2),
                             .outcome = static_cast<Result::Outcome>(outcome - outcomeNames.begin()),
                             .rank = fields.at("rank")},
                  .assisted = fields.at("assisted"),
                  .when = within(fields.at("when"), i64{0}, never),
                  .replay = QString::fromStdString(fields.at("replay")),
                  .opponent = fields.value("opponent", ""),
                  .repeat = fields.value("repeat", false),
                  .daily = QDate::fromString(QString::fromStdString(fields.value("daily", "")), Qt::ISODate)};
    constexpr int most = std::numeric_limits<int>::max(), mostStars = 3;
    const Json variant = fields.value("variant", Json::object());
    for (const auto& [key, value] : variant.items())
        record.result.variant.set(key, value.get<std::string>());
    if (fields.contains("par"))
        record.result.par = within(fields["par"], 0, most);
    if (fields.contains("stars"))
        record.result.stars = within(fields["stars"], 0, mostStars);
    if (fields.contains("scores"))
        record.result.scores = {within(fields["scores"].at(0), 0, most), within(fields["scores"].at(1), 0, most)};
    if (fields.contains("count"))
        record.result.count = within(fields["count"], 0, most);
    if (fields.contains("seed"))
        record.seed = within(fields["seed"], 0U, ~0U);
    return record;
}

bool hasSameSeed(const Record& one, const Record& other) {
    return one.game == other.game && one.seed && one.seed == other.seed;
}

/// The whole file.
struct Book {
    std::vector<Record> records;
    /// How often each seed was begun, by tryKey().
    std::map<std::string, int> tries;
};

std::string tryKey(std::string_view game, u32 seed) {
    return fmt::format("{}/{}", game, seed);
}

/// A record from before there were pars and repeats gets them from its seed, and from the games played with that so
/// far.
void completeEarlyRecord(Record& record, std::size_t gamesWithItsSeed) {
    if (const Game* game = findGame(record.game); game != nullptr && game->rate && record.result.count && record.seed)
        game->rate(record.result, *record.seed);
    record.repeat = record.seed && gamesWithItsSeed > 1;
}

Book decodeBook(ByteView file) {
    return readDocument(recordDocument, file, [](const Json& body) {
        constexpr int mostTries = 1'000'000'000;
        Book book;
        std::map<std::pair<std::string, std::optional<u32>>, std::set<QString>> replaysBySeed;
        for (const Json& fields : body.at("records")) {
            Record record = decodeRecord(fields);
            std::set<QString>& replays = replaysBySeed[{record.game, record.seed}];
            replays.insert(record.replay);
            if (!fields.contains("repeat"))
                completeEarlyRecord(record, replays.size());
            book.records.push_back(std::move(record));
        }
        const Json tries = body.value("tries", Json::object());
        for (const auto& [key, count] : tries.items())
            book.tries[key] = within(count, 0, mostTries);
        return book;
    });
}

void changeBook(Store& store, const std::function<void(Book&)>& change) {
    Book book;
    store.update(
        recordFileName, [&](ByteView file) { book = decodeBook(file); },
        [&] {
            change(book);
            Json list = Json::array();
            std::ranges::transform(book.records, std::back_inserter(list), encodeRecord);
            return encodeDocument(recordDocument, {{"records", list}, {"tries", book.tries}});
        });
}

/// One for each person who played.
std::vector<Record> recordsOf(const std::vector<Result>& results, const SavedGame& replay) {
    const Settings& settings = replay.setup.settings;
    std::vector<Record> records;
    for (const Result& result : results) {
        if (result.computer)
            continue;
        Record& record = records.emplace_back(
            Record{replay.game, settings.text(playerNameSetting(result.player).key), result, replay.assisted});
        if (std::ranges::any_of(results, &Result::computer))
            record.result.variant.set(opponentSetting().key, settings.text(opponentSetting().key));
        else if (results.size() > 1)
            record.opponent = settings.text(playerNameSetting(3 - result.player).key);
    }
    return records;
}

/// Decides whether its seed had been seen, and whether it is the first unassisted try at a day's puzzle.
void weigh(Record& record, Book& book, QDate puzzleOf) {
    if (!record.seed || record.result.stars || record.result.scores)
        return;
    const int tries = book.tries[tryKey(record.game, *record.seed)];
    const auto finished =
        std::ranges::count_if(book.records, [&](const Record& other) { return hasSameSeed(record, other); });
    const auto assisted = std::ranges::count_if(
        book.records, [&](const Record& other) { return hasSameSeed(record, other) && other.assisted; });
    record.repeat = tries > 1 || finished > 0;
    if (!record.assisted && finished == assisted && tries <= assisted + 1)
        record.daily = puzzleOf;
}

} // namespace

QString Record::playerName() const {
    return name.empty() ? QCoreApplication::translate("Records", "Player %1").arg(result.player)
                        : QString::fromStdString(name);
}

bool Record::isMatch() const {
    const Game* played = findGame(game);
    return !result.count && played != nullptr &&
           std::ranges::count(played->settings, playerNameSetting(2).key, &SettingSpec::key) != 0;
}

bool Record::canBeBest() const {
    return result.outcome == Result::Outcome::Won && result.count && !assisted && !repeat;
}

std::vector<Record> decodeRecords(ByteView file) {
    return decodeBook(file).records;
}

std::vector<Record> Records::all() const {
    std::vector<Record> records;
    store_.read(recordFileName, [&](ByteView file) { records = decodeRecords(file); });
    return records;
}

std::vector<Record> Records::of(const Game& game) const {
    std::vector<Record> records = all();
    std::erase_if(records, [&](const Record& record) { return record.game != game.id; });
    return records;
}

std::vector<Standing> Records::standings(const Game& game) const {
    std::vector<Standing> table;
    for (int place = 0; const Record& record : of(game)) {
        if (record.assisted)
            continue;
        const Standing fresh{record.playerName(), !record.name.empty(), record.result.variant, record.isMatch()};
        auto row = std::ranges::find_if(table, [&](const Standing& one) {
            return one.player == fresh.player && one.variant == fresh.variant && one.match == fresh.match;
        });
        if (row == table.end())
            row = table.insert(row, fresh);
        ++row->played;
        row->lastPlayed = place++;
        if (const Result::Outcome outcome = record.result.outcome; row->match)
            ++(outcome == Result::Outcome::Won    ? row->wins
               : outcome == Result::Outcome::Tied ? row->ties
                                                  : row->losses);
        if (record.canBeBest() && (!row->best || record.beats(*row->best)))
            row->best = record;
    }
    std::ranges::stable_sort(table, {}, [](const Standing& row) {
        const bool setPiece = row.best && row.best->result.stars;
        return std::tuple(setPiece, row.best ? row.best->overPar() : std::numeric_limits<int>::max(), -row.wins);
    });
    return table;
}

std::vector<Record> Records::add(const std::vector<Result>& results, std::optional<u32> seed, const SavedGame& replay,
                                 QDate puzzleOf) {
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QString replayName =
        QString("replays/%1-%2.replay").arg(QString::fromStdString(replay.game), now.toString("yyyyMMdd-HHmmsszzz"));
    store_.write(replayName, [replay] { return encodeSavedGame(replayDocument, replay); });

    std::vector<Record> added = recordsOf(results, replay);
    changeBook(store_, [&](Book& book) {
        for (Record& record : added) {
            record.seed = seed;
            record.when = now.toSecsSinceEpoch();
            record.replay = replayName;
            weigh(record, book, puzzleOf);
            book.records.push_back(record);
        }
    });
    return added;
}

void Records::noteTry(const Game& game, u32 seed) {
    changeBook(store_, [&](Book& book) { ++book.tries[tryKey(game.id, seed)]; });
}

void Records::remove(const Record& record) {
    bool replayInUse = true;
    changeBook(store_, [&](Book& book) {
        std::erase_if(book.records, [&](const Record& one) {
            return one.replay == record.replay && one.when == record.when && one.result.player == record.result.player;
        });
        replayInUse = std::ranges::count(book.records, record.replay, &Record::replay) != 0;
        if (record.seed)
            ++book.tries[tryKey(record.game, *record.seed)];
    });
    // The name comes from a file, and so may point anywhere.
    if (!replayInUse && record.replay == "replays/" + QFileInfo(record.replay).fileName())
        store_.remove(record.replay);
}

void Records::completeMatches(const Game& game) {
    std::map<QString, std::vector<Record>> replayed;
    for (const Record& record : of(game)) {
        if (!record.isMatch() || record.result.scores || replayed.contains(record.replay))
            continue;
        store_.read(record.replay, [&](ByteView file) {
            const SavedGame replay = decodeSavedGame(replayDocument, file);
            try {
                if (replay.game == game.id)
                    replayed[record.replay] =
                        recordsOf(game.progress(restoreSession(replay, {}).machine()).results, replay);
            } catch (const BadInput&) {
                return; // it needs an owner's ROMs, and so keeps its bare outcome
            }
        });
    }
    if (replayed.empty())
        return;
    changeBook(store_, [&](Book& book) {
        for (Record& record : book.records) {
            for (const Record& whole : replayed[record.replay]) {
                if (whole.result.player == record.result.player) {
                    record.result = whole.result;
                    record.opponent = whole.opponent;
                }
            }
        }
    });
}

} // namespace parlor
