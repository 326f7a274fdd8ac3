#include "app/common/Arguments.h"

#include "app/common/Files.h"
#include "games/catalogue/Catalogue.h"
#include "games/catalogue/SettingKeys.h"
#include "games/catalogue/Targets.h"
#include "machines/base/BadInput.h"

#include <QDateTime>
#include <QTimeZone>

namespace parlor {
namespace {

/// The clock of a machine shows the date and time as they are written, so a zone after them changes nothing.
i64 parseTimeOfDay(const QString& text) {
    constexpr qsizetype dateLength = 10;
    const QDate date = QDate::fromString(text.left(dateLength), Qt::ISODate);
    const QDateTime whole = QDateTime::fromString(text.toUpper(), Qt::ISODate);
    if (!date.isValid() || !whole.isValid() || date.year() < 1900 || date.year() > 2199)
        throw BadInput("--time takes a date from 1900 to 2199 and a time, such as 1985-04-01T12:00:00, not {}",
                       quote(text.toStdString()));
    const QDateTime unzoned = whole.timeSpec() == Qt::LocalTime && text.size() > dateLength
                                  ? QDateTime::fromString(text.toUpper() + 'Z', Qt::ISODate)
                                  : whole;
    return QDateTime(unzoned.date(), unzoned.time(), QTimeZone::utc()).toSecsSinceEpoch();
}

std::pair<std::string, QString> splitAssignment(const QString& text, std::string_view form) {
    const qsizetype equals = text.indexOf('=');
    if (equals < 1)
        throw BadInput("write {}, not {}", form, quote(text.toStdString()));
    return {text.left(equals).trimmed().toLower().toStdString(), text.mid(equals + 1)};
}

std::string allowedValues(const SettingSpec& spec) {
    if (spec.kind == SettingSpec::Kind::Number)
        return fmt::format("{}..{}", spec.low, spec.high);
    std::string values = spec.kind == SettingSpec::Kind::Text   ? "TEXT"
                         : spec.kind == SettingSpec::Kind::File ? "FILE"
                                                                : "";
    for (const SettingSpec::Choice& choice : spec.choices)
        values.append(values.empty() ? "" : "|").append(choice.value);
    return values;
}

} // namespace

Arguments::Arguments(const QStringList& arguments, const QStringList& ownOptions) {
    parser_.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    for (const QString& name : QStringList{"seed", "time", "set", "rom", "insert"} + ownOptions)
        parser_.addOption({name, {}, "VALUE"});
    if (!parser_.parse(QStringList{"parlor"} + arguments)) {
        if (const QStringList unknown = parser_.unknownOptionNames(); !unknown.isEmpty())
            throw BadInput("there is no option named {} here; see --help", quote(unknown.front().toStdString()));
        throw BadInput("{}", parser_.errorText().simplified().toStdString());
    }
}

QStringList Arguments::operands(int least, int most, std::string_view usage) const {
    QStringList given = parser_.positionalArguments();
    if (given.size() < least)
        throw BadInput("something is missing; write: {}", usage);
    if (given.size() > most)
        throw BadInput("{} is one word too many; write: {}", quote(given[most].toStdString()), usage);
    return given;
}

std::optional<QString> Arguments::value(const QString& option) const {
    return parser_.isSet(option) ? std::optional(parser_.value(option)) : std::nullopt;
}

std::optional<double> Arguments::number(const QString& option, double low, double high) const {
    const auto text = value(option);
    if (!text)
        return {};
    bool isNumber = false;
    const double given = text->toDouble(&isNumber);
    if (!isNumber || !(given >= low && given <= high))
        throw BadInput("--{} takes a number from {} to {}, not {}", option.toStdString(), low, high,
                       quote(text->toStdString()));
    return given;
}

std::optional<i64> Arguments::integer(const QString& option, i64 low, i64 high) const {
    const auto text = value(option);
    if (!text)
        return {};
    const auto given = parseInteger(text->toStdString());
    if (!given || *given < low || *given > high)
        throw BadInput("--{} takes a whole number from {} to {}, not {}", option.toStdString(), low, high,
                       quote(text->toStdString()));
    return given;
}

Setup Arguments::setup() const {
    Setup setup;
    const QDateTime now = QDateTime::currentDateTime();
    if (const auto time = value("time"))
        setup.timeOfDay = parseTimeOfDay(*time);
    if (value("seed").value_or(QString()).trimmed().toLower() == "daily")
        setup.seed = dailySeed(value("time") ? setup.timeOfDay : now.toSecsSinceEpoch() + now.offsetFromUtc());
    else if (const auto seed = integer("seed", 0, std::numeric_limits<u32>::max()))
        setup.seed = static_cast<u32>(*seed);
    for (const QString& assignment : parser_.values("set")) {
        const auto [key, given] = splitAssignment(assignment, "--set KEY=VALUE");
        setup.settings.set(key, checkedByAny(key, pathOf(given).string()));
    }
    for (const QString& assignment : parser_.values("rom")) {
        const auto [name, path] = splitAssignment(assignment, "--rom NAME=FILE");
        setup.roms[name] = Rom(readFile(pathOf(path)).bytes, Rom::Source::Owners);
    }
    readSettingFiles(setup);
    return setup;
}

std::vector<std::pair<std::string, QString>> Arguments::insertions() const {
    std::vector<std::pair<std::string, QString>> given;
    for (const QString& assignment : parser_.values("insert"))
        given.push_back(splitAssignment(assignment, "--insert SLOT=FILE"));
    return given;
}

void readSettingFiles(Setup& setup) {
    for (const SettingSpec& spec : allSettings())
        if (const std::string path = setup.settings.text(spec.key);
            spec.kind == SettingSpec::Kind::File && !path.empty())
            setup.files[std::string(spec.key)] = Rom(readRegularFile(path).bytes);
}

void checkTargetExists(const QString& target) {
    std::error_code absent;
    if (findGame(target.toStdString()) == nullptr && !std::filesystem::exists(pathOf(target), absent))
        throw BadInput("{} is not a game, a machine or a file; parlor-cli list names the games and machines",
                       quote(target.toStdString()));
}

std::string optionsHelp() {
    std::string help = "Options:\n"
                       "  --seed N            fix a game's random numbers (0 to 4294967295)\n"
                       "  --seed daily        those of the puzzle of the day: today's, or that of --time\n"
                       "  --time ISO-8601     the date and time at power-on\n"
                       "  --set KEY=VALUE     a setting; may be repeated\n"
                       "  --rom NAME=FILE     an owner's ROM image in place of our firmware; may be repeated\n"
                       "  --insert SLOT=FILE  a disk, tape, cartridge or module, or \"blank\"; may be repeated\n"
                       "  --help, --version\n\nSettings:\n";
    for (const OwnedSetting& spec : allSettings()) {
        help += fmt::format("  {:<34} {:<8} {}", fmt::format("{}={}", spec.key, allowedValues(spec)),
                            spec.owner != nullptr ? spec.owner->id : "", spec.label);
        help += spec.fallback.empty() ? "\n" : fmt::format(" (default: {})\n", spec.fallback);
    }
    help += "\nROM names:\n";
    for (const Game& game : catalogue()) {
        if (!isBareMachine(game) || game.machine->roms.empty())
            continue;
        help += fmt::format("  {:<8}", game.id);
        for (const RomSlot& slot : game.machine->roms)
            help.append(" ").append(slot.name);
        help += '\n';
    }
    help += "\nSlots:\n";
    for (const Game& game : catalogue()) {
        if (!isBareMachine(game) || game.machine->mediaSlots.empty())
            continue;
        help += fmt::format("  {:<8}", game.id);
        for (const Slot& slot : game.machine->mediaSlots)
            help.append(" ").append(slot.name);
        help += '\n';
    }
    return help;
}

std::string_view parlorVersion() {
    return PARLOR_VERSION;
}

} // namespace parlor
