#include "tests/games/jigsaw/Player.h"

#include "games/jigsaw/Jigsaw.h"
#include "machines/hp41cx/Display.h"
#include "tests/machines/hp41cx/rig/Rig.h"
#include "tests/support/Test.h"

#include <algorithm>

namespace parlor::test {

Player::Player(Settings settings, std::optional<u32> seed)
    : Session(jigsaw::game(), withChosenSystem({.seed = seed, .settings = std::move(settings)})) {}

Player::Player(const hp41cx::Hp41cx& calculator) : Session(jigsaw::game(), {}, calculator.clone()) {}

QString Player::shown() const {
    return QString::fromStdString(hp41cx::displayText(calculator().lcd())).replace(": :", "::").trimmed();
}

QString Player::litFlags() const {
    QString lit;
    for (const std::string_view name : hp41cx::litAnnunciators(calculator().lcd())) {
        if (name[0] <= '4')
            lit += name[0];
    }
    return lit;
}

void Player::keys(const QString& names) {
    for (const QString& name : names.split(' '))
        tap(name.toStdString());
}

void Player::typeAhead(std::u32string_view hostKeys) {
    for (const HostKey key : hostKeys) {
        pressHostKey(1, key);
        releaseKey(1);
    }
}

Time Player::timeUntil(const std::function<bool()>& holds, Time limit) {
    const Time start = now();
    while (!holds()) {
        if (now() - start > limit)
            return never;
        run(5 * millisecond);
    }
    return now() - start;
}

void Player::arrange(std::string_view board) {
    keys("R/S");
    Rig rig;
    rig.machine = calculator();
    const int base = std::ranges::min(board) - 1;
    for (std::size_t place = 0; place < board.size(); ++place)
        rig.setNumber(rig.data(jigsaw::reg::board + place), board[place] - base);
    rig.setNumber(rig.data(jigsaw::reg::gap), static_cast<double>(board.find('_') + 1));
    rig.setNumber(rig.data(jigsaw::reg::base), base);
    replaceMachine(rig.machine.clone());
    keys("R/S");
}

void Player::solve() {
    for (int moves = 0; moves < 31 && status().phase == jigsaw::Phase::Playing; ++moves)
        type(std::string(1, "UDRL"[static_cast<std::size_t>(jigsaw::bestMove(status().board.value()).value())]));
}

} // namespace parlor::test
