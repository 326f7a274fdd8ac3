#include "games/jigsaw/Controls.h"

#include "games/jigsaw/Status.h"
#include "machines/hp41cx/Hp41cx.h"
#include "machines/hp41cx/Keyboard.h"

namespace parlor::jigsaw {
namespace {

constexpr int alphaModeFlag = 48, messageFlag = 50, shiftFlag = 47;

std::optional<Move> moveOf(HostKey key) {
    constexpr std::array arrows{hostKey::up, hostKey::down, hostKey::right, hostKey::left};
    for (const Move move : allMoves) {
        const auto index = static_cast<std::size_t>(move);
        if (key == arrows[index] || key == U"UDRL"[index])
            return move;
    }
    return {};
}

std::optional<Keystrokes> answerFor(Phase phase, const hp41cx::Memory& memory, HostKey key) {
    using namespace hp41cx::key;
    // Once its owner has cleared the last prompt away, the calculator is theirs, ENTER and all.
    if (key == hostKey::enter && (phase <= Phase::AsksTimeOut || memory.flag(messageFlag)))
        return Keystrokes{{runStop}};
    if (phase != Phase::AsksMode || !memory.flag(alphaModeFlag) || memory.flag(shiftFlag))
        return {};
    if (key == U' ')
        return Keystrokes{{runStop}};
    if (key != U'N' && key != U'A')
        return {};
    // Only the first letter counts, so any that were typed before it are cleared.
    const int letter = key == U'N' ? enter : sigmaPlus;
    return memory.flag(messageFlag) ? Keystrokes{{letter}, {runStop}}
                                    : Keystrokes{{shift}, {back}, {letter}, {runStop}};
}

} // namespace

std::optional<Keystrokes> keysFor(const Machine& machine, HostKey key) {
    if (key >= U'a' && key <= U'z')
        key -= U'a' - U'A';
    const hp41cx::Hp41cx& calculator = hp41cx::calculator(machine);
    const Phase phase = statusOf(machine).phase;
    const auto move = moveOf(key);
    const bool stopped =
        calculator.activity() == hp41cx::Activity::Idle || calculator.activity() == hp41cx::Activity::Off;
    if (!stopped)
        return move && phase >= Phase::Shuffling ? std::optional(Keystrokes{{keyOf(*move)}}) : std::nullopt;

    const bool atPrompt = standsAtPrompt(machine);
    if (auto answer = atPrompt ? answerFor(phase, calculator.memory(), key) : std::nullopt)
        return answer;
    const bool spelling = calculator.memory().flag(alphaModeFlag) && !(atPrompt && phase == Phase::AsksMode);
    if (move && !spelling)
        return Keystrokes();
    return {};
}

bool dropsTypeAhead(const Machine& machine) {
    return statusOf(machine).phase >= Phase::Refusing;
}

} // namespace parlor::jigsaw
