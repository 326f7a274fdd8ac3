#include "tests/games/pool64/rig/Player.h"

#include "games/pool64/Pool64.h"
#include "games/pool64/StickHand.h"
#include "machines/core/Symbols.h"

namespace parlor::pool64::test {

Player::Player(const Settings& settings, u32 seed) : session(game(), {.seed = seed, .settings = settings}) {
    session.output() = Output::discarding();
}

bool Player::runUntil(const std::function<bool(const Scene&)>& done) {
    for (const Time end = session.now() + 60 * second; !done(scene());) {
        if (session.now() > end)
            return false;
        session.runFrames(1);
        if (onFrame)
            onFrame(scene());
    }
    return true;
}

void Player::rollOut() {
    runUntil([](const Scene& now) { return now.phase() != Phase::Roll; });
}

void Player::hold(int port, u8 lines, int frames) {
    session.apply(JoystickAction{port, lines});
    session.runFrames(frames);
    session.apply(JoystickAction{port, 0});
    session.runFrames(2);
}

void Player::stickTo(Point pixel) {
    const Scene start = scene();
    StickHand hand(pixel);
    runUntil([&](const Scene& now) {
        const bool fired = now.phase() != start.phase();
        session.apply(JoystickAction{start.portOf(start.player()), fired ? u8{0} : hand.next(now)});
        return fired;
    });
}

void Player::clickAt(Point place) {
    session.pointAt(place);
    session.click();
}

void Player::play(Point cueBall, Point crosshair) {
    clickAt(cueBall);
    clickAt(crosshair);
    rollOut();
}

void Player::arrange(const std::vector<Point>& balls, int firstScore, int shots) {
    constexpr u8 sunk = 0x81, secondTray = 8;
    Scene next = scene();
    std::array<u8, 2> scores{};
    for (std::size_t number = 1; number < ballCount; ++number) {
        if (number <= balls.size()) {
            next.setBall(static_cast<int>(number), balls[number - 1]);
            continue;
        }
        next.bytes[Scene::States + number] = sunk;
        next.bytes[Scene::TrayPlaces + number] =
            scores[0] < firstScore ? scores[0]++ : static_cast<u8>(secondTray + scores[1]++);
    }
    std::ranges::copy(scores, next.bytes.begin() + Scene::Scores);
    next.setNumber(Scene::Shots, 2, static_cast<u32>(shots));
    session.apply(PokeAction{{Scene::workingAddress}, toBytes(next.bytes)});
    session.runFrames(20);
}

std::string Player::textAt(int row, bool tall) const {
    const Machine& machine = session.machine();
    const u32 bank = scene().phase() == Phase::Title ? 0 : 0x4000, font = game().symbols->at("font");
    const auto ram = [&](u32 address) { return machine.peek({address, true}); };
    std::string text;
    for (u32 cell = static_cast<u32>(row) * 40; text.size() < 40; ++cell) {
        const auto matches = [&](u32 glyph) {
            for (u32 line = 0; line < 8; ++line) {
                const u32 down = tall ? 2 * line : line;
                if (ram(bank + 0x2000 + (cell + down / 8 * 40) * 8 + down % 8) !=
                    ram(font + glyph / 8 * 64 + line * 8 + glyph % 8))
                    return false;
            }
            return true;
        };
        const u8 colours = ram(bank + 0x400 + cell);
        text += ' ';
        for (u32 glyph = 0; glyph < 64 && colours >> 4 != (colours & 15); ++glyph)
            if (matches(glyph))
                text.back() = static_cast<char>(' ' + glyph);
    }
    return std::string(trimmed(text));
}

} // namespace parlor::pool64::test
