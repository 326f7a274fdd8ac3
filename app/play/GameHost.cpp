#include "app/play/GameHost.h"

#include "app/common/Files.h"
#include "games/catalogue/SettingKeys.h"
#include "games/catalogue/Targets.h"
#include "games/play/history/SaveFile.h"
#include "widgets/core/Translate.h"

#include <QDateTime>

namespace parlor {
namespace {

constexpr std::size_t mostUndos = 10;
constexpr int keepIntervalMs = 3000;

/// A game that nobody has played yet would only push one that matters out of Saved Games.
bool isUntouchedGame(const SavedGame& saved) {
    const auto isPlay = [](const Input& input) {
        const auto* key = std::get_if<KeyAction>(&input.action);
        const auto* joystick = std::get_if<JoystickAction>(&input.action);
        const auto* mouse = std::get_if<MouseAction>(&input.action);
        return (key != nullptr && key->down) || (joystick != nullptr && joystick->lines != 0) ||
               (mouse != nullptr && mouse->button);
    };
    const Game* game = findGame(saved.game);
    return game != nullptr && !isBareMachine(*game) && std::ranges::none_of(saved.recording.inputs, isPlay);
}

/// So that a first SAVE works.
void giveBlanks(Session& session) {
    for (const Slot& slot : session.machine().type().mediaSlots)
        if (slot.startsWithBlank && session.machine().as<MediaHolder>()->medium(slot.name).empty())
            session.apply(InsertAction(slot.name, slot.blank()));
}

} // namespace

GameHost::GameHost(Store& store, Library& library, const SetupSource& setups, MachineThread& thread)
    : store_(store), library_(library), setups_(setups), thread_(thread) {
    keepTimer_.setInterval(keepIntervalMs);
    connect(&keepTimer_, &QTimer::timeout, this, [this] {
        if (std::exchange(stirred_, false))
            keep(card_ && !pictured_ ? saveWithPicture() : save());
    });
    connect(&thread_, &MachineThread::reported, this, [this](const Report& report) { stirred_ |= report.stirred; });
}

GameHost::~GameHost() {
    keep();
    store_.flush(); // before the claim goes
}

QString GameHost::title() const {
    return card_ ? card_->name : game_ != nullptr ? translated(game_->title) : QString();
}

Shelf GameHost::shelf() const {
    return shelfOf(*game_, card_);
}

Shelf GameHost::shelfOf(const Game& game, const std::optional<LibraryCard>& card) const {
    return card ? Shelf(store_, card->id) : Shelf(store_, game);
}

Settings GameHost::settingsFor(const Game& game, const std::optional<LibraryCard>& card) const {
    Settings settings = setups_.settingsFor(game);
    if (card)
        settings.overlay(acceptedBy(game, card->settings));
    return settings;
}

Setup GameHost::setupFor(const Game& game, const std::optional<LibraryCard>& card) const {
    Setup setup = setups_.setupFor(game);
    setup.settings = settingsFor(game, card);
    return setup;
}

bool GameHost::hasStoredGame(const Game& game) const {
    try {
        return store_.contains(Shelf(store_, game).slotFor(setups_.setupFor(game)));
    } catch (const BadInput&) {
        return false;
    }
}

std::unique_ptr<Engine> GameHost::restore(const SavedGame& saved, const Setup& setup) const {
    auto engine = std::make_unique<Engine>(restoreSession(saved, setup), &saved);
    for (const SettingSpec& spec : settingsOf(engine->session().game())) {
        const bool given = setup.settings.values().contains(spec.key);
        try {
            if (spec.live && (given || (!spec.commandLineOnly && !spec.fallback.empty())))
                engine->apply(SettingAction{std::string(spec.key), setup.settings.text(spec.key, spec.fallback)});
        } catch (const BadInput&) {
            continue; // the user was told why when they chose it, and the game must open all the same
        }
    }
    return engine;
}

bool GameHost::goOn(const Game& game, const std::optional<LibraryCard>& card) {
    const Setup setup = setupFor(game, card);
    const QString slot = shelfOf(game, card).slotFor(setup);
    if (slot == slot_)
        return true;
    std::unique_ptr<Engine> engine;
    if (!store_.read(slot, [&](ByteView file) { engine = restore(decodeSavedGame(saveDocument, file), setup); }))
        return false;
    begin(std::move(engine), {card});
    return true;
}

std::unique_ptr<Engine> GameHost::switchOn(const Game& game, const Setup& setup) const {
    Session session(game, setup);
    if (isBareMachine(game))
        giveBlanks(session);
    return std::make_unique<Engine>(std::move(session));
}

void GameHost::continueGame(const Game& game) {
    if (!goOn(game, {}))
        begin(switchOn(game, setups_.setupFor(game)), {});
}

bool GameHost::continueCard(const LibraryCard& card) {
    const Game* machine = findGame(card.machine);
    if (machine == nullptr)
        throw BadInput("{} is for a machine that this Parlor does not have", quote(card.name.toStdString()));
    return goOn(*machine, card);
}

void GameHost::newGame(const Game& game, std::optional<u32> seed) {
    if (isBareMachine(game) && game.machine->continuousMemory) {
        continueGame(game);
        return;
    }
    auto engine = switchOn(game, setups_.setupFor(game, seed));
    if (isBareMachine(game) && game_ == &game && !card_)
        carryMediaOver(*engine, false);
    begin(std::move(engine), {.replaces = Shelf::Replacement::NewGame});
}

void GameHost::newGame(const Game& game, const Setup& setup) {
    begin(switchOn(game, setup), {.replaces = Shelf::Replacement::NewGame});
}

/// Switching a computer off and on leaves its disks and tapes in it.
void GameHost::carryMediaOver(Engine& next, bool onlyChanged) {
    thread_.peek([&](Engine& engine) {
        const Machine& machine = engine.session().machine();
        for (const Slot& slot : machine.type().mediaSlots) {
            Medium medium = machine.as<MediaHolder>()->medium(slot.name);
            const std::string rival = next.machine().as<MediaHolder>()->medium(slot.name).name();
            if (onlyChanged ? medium.changed() && (rival.empty() || rival == medium.name()) : !medium.empty())
                next.apply(InsertAction(slot.name, std::move(medium)));
        }
    });
}

void GameHost::launch(const Launch& launch, const std::optional<LibraryCard>& card, const Breakpoints& stops) {
    const Game& machine = *findGame(launch.type->id);
    Setup setup = setupFor(machine, card);
    if (!card) // a card has them already, under the user's own
        setup.settings.overlay(launch.settings);
    if (launch.addTo) {
        continueGame(machine);
        SavedGame before = saveWithPicture();
        thread_.call([&](Engine& inUse) { inUse.edit(launch.addTo); });
        setAside(std::move(before), Shelf::Replacement::Edit);
        keep();
    } else {
        auto engine = std::make_unique<Engine>(Session(machine, setup, launch.start(setup)));
        if (card && card_ && card->id == card_->id && card->hash == card_->hash && game_ == &machine)
            carryMediaOver(*engine, true);
        if (card && !card->language.empty())
            giveBlanks(engine->session());
        engine->setBreakpoints(stops);
        begin(std::move(engine), {card, Shelf::Replacement::NewGame});
    }
    if (!launch.warning.empty())
        emit noticed(toQString(launch.warning));
}

void GameHost::load(const SavedGame& saved, const std::optional<LibraryCard>& card) {
    begin(restore(saved, setupFor(gameOf(saved), card)), {card, Shelf::Replacement::Load});
}

void GameHost::watch(const SavedGame& replay) {
    auto engine = std::make_unique<Engine>(restoreSession(replay, setups_.setupFor(gameOf(replay))));
    engine->watch(replay.recording);
    begin(std::move(engine), {});
}

void GameHost::undo() {
    if (!canUndo())
        return;
    const std::optional<LibraryCard> card = library_.card(replaced_.back().card);
    auto engine = restore(replaced_.back().saved, setupFor(gameOf(replaced_.back().saved), card));
    replaced_.pop_back();
    const std::size_t older = replaced_.size();
    begin(std::move(engine), {card, Shelf::Replacement::Load});
    // What this has replaced goes to the far end, so that the next undo goes further back.
    std::ranges::rotate(replaced_, replaced_.begin() + static_cast<std::ptrdiff_t>(older));
}

void GameHost::leave() {
    begin(nullptr, {});
}

void GameHost::reset() {
    setAside(Shelf::Replacement::Reset);
    thread_.call([](Engine& engine) { engine.apply(ResetAction()); });
}

void GameHost::begin(std::unique_ptr<Engine> engine, Keeping keeping) {
    if (!slot_.isEmpty())
        keep(saveWithPicture());
    game_ = engine ? &engine->session().game() : nullptr;
    watching_ = engine && engine->watching();
    card_ = std::move(keeping.card);
    changeCard([](LibraryCard& card) { card.usedAt = QDateTime::currentMSecsSinceEpoch(); });
    takeSlot(engine && !watching_ ? shelf().slotFor(engine->session().setup()) : QString());
    std::optional<SavedGame> old;
    if (keeping.replaces && store_.read(claim_ ? slot_ : care_.elsewhere,
                                        [&](ByteView file) { old = decodeSavedGame(saveDocument, file); }))
        setAside(*std::move(old), *keeping.replaces);
    applied_ = game_ != nullptr ? settingsFor(*game_, card_) : Settings();
    thread_.setEngine(std::move(engine));
    stirred_ = true;
    pictured_ = false;
    if (card_)
        keep(); // a card is never without its machine
    emit changed();
}

void GameHost::setAside(Shelf::Replacement by) {
    if (!slot_.isEmpty())
        setAside(saveWithPicture(), by);
}

void GameHost::setAside(SavedGame saved, Shelf::Replacement by) {
    if (!isUntouchedGame(saved))
        care_.after = shelf().setAside(saved, by);
    replaced_.push_back({std::move(saved), card_ ? card_->id : QString()});
    if (replaced_.size() > mostUndos)
        replaced_.pop_front();
}

void GameHost::takeSlot(const QString& slot) {
    if (std::exchange(slot_, slot) == slot)
        return;
    store_.flush();
    claim_ = slot.isEmpty() ? nullptr : store_.claim(slot);
    if (slot.isEmpty()) {
        keepTimer_.stop();
        return;
    }
    keepTimer_.start();
    care_ = {.elsewhere = shelf().newSaveName()};
    if (!claim_)
        emit noticed(tr("%1 is open in another window too. What you do here is kept under Saved Games.").arg(title()));
}

SavedGame GameHost::save() {
    SavedGame saved;
    thread_.peek([&](Engine& engine) { saved = engine.history().save(); });
    return saved;
}

SavedGame GameHost::saveWithPicture() {
    constexpr QSize thumbnailSize(320, 240);
    SavedGame saved = save();
    if (const QImage image = picture ? picture() : QImage(); !image.isNull())
        saved.thumbnail = encodePng(image.scaled(thumbnailSize, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    return saved;
}

void GameHost::keep() {
    if (!slot_.isEmpty())
        keep(save());
}

void GameHost::keep(SavedGame saved) {
    if (card_ && !saved.thumbnail.empty()) {
        library_.setPicture(card_->id, saved.thumbnail);
        pictured_ = true;
    }
    saved.name = tr("From a second window").toStdString(); // seen only where it ends up as a named save
    if (claim_)
        shelf().keep(slot_, std::move(saved), care_);
    else
        shelf().keep(care_.elsewhere, std::move(saved));
}

void GameHost::changeCard(const std::function<void(LibraryCard&)>& edit) {
    if (!card_)
        return;
    edit(*card_);
    library_.put(*card_);
}

void GameHost::applySettings() {
    if (game_ == nullptr)
        return;
    const Settings now = settingsFor(*game_, card_);
    for (const SettingSpec& spec : settingsOf(*game_))
        if (spec.live && now.text(spec.key) != applied_.text(spec.key))
            thread_.post([action = SettingAction{std::string(spec.key), now.text(spec.key, spec.fallback)}](
                             Engine& engine) { engine.apply(action); });
    applied_ = now;
}

} // namespace parlor
