#include "machines/chips/mos6581/Envelope.h"

#include <algorithm>

namespace parlor::mos6581 {

namespace {

constexpr std::array ratePeriods{9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251};
/// The rate counter is compared for equality, so one that is past a new, shorter period has to go all the way round.
constexpr int rateCounterStates = 0x7FFF;
constexpr int largestDivisor = 30;
/// Cycles from the divider to the level.
constexpr int undividedDelay = 2, dividedDelay = 3;

/// The divisor changes as the level passes these values, in either direction.
int divisorAt(u8 level, int otherwise) {
    switch (level) {
    case 255:
    case 0: return 1;
    case 93: return 2;
    case 54: return 4;
    case 26: return 8;
    case 14: return 16;
    case 6: return largestDivisor;
    default: return otherwise;
    }
}

} // namespace

int Envelope::period() const {
    // On its way from release to attack, the rate selector shows the decay for one cycle.
    if (phase_ == Phase::Release && !gate_)
        return ratePeriods[sustainRelease_ & 0xF];
    return ratePeriods[phase_ == Phase::Attack ? attackDecay_ >> 4 : attackDecay_ & 0xF];
}

bool Envelope::holding() const {
    return frozen_ || (latePhase_ == Phase::Decay && level_ == (sustainRelease_ >> 4) * 0x11);
}

bool Envelope::inTransit() const {
    return ratePulse_ || stepDelay_ != 0 || latePhase_ != phase_ || gate_ == (phase_ == Phase::Release);
}

int Envelope::runToChange(int most) {
    const u8 before = level_;
    int left = most;
    while (left > 0 && level_ == before) {
        if (!inTransit()) {
            const int length = period();
            const int idle = std::min((length - 1 - rateCounter_ + rateCounterStates) % rateCounterStates, left - 1);
            rateCounter_ = (rateCounter_ + idle) % rateCounterStates;
            left -= idle;
            if (left > length && holding() && phase_ != Phase::Attack) {
                const int rounds = (left - 1) / length;
                divider_ = (divider_ + rounds) % divisor_;
                left -= rounds * length;
            }
        }
        tick();
        --left;
    }
    return most - left;
}

/// The stages run from last to first, so that each sees what the one before it left a cycle ago.
void Envelope::tick() {
    reading_ = level_;
    if (stepDelay_ != 0 && --stepDelay_ == 0 && !holding())
        step();

    if (ratePulse_ && (phase_ == Phase::Attack || ++divider_ >= divisor_)) {
        divider_ = 0;
        stepDelay_ = phase_ == Phase::Attack || divisor_ == 1 ? undividedDelay : dividedDelay;
    }

    ratePulse_ = ++rateCounter_ == period();
    if (ratePulse_ || rateCounter_ == rateCounterStates)
        rateCounter_ = 0;

    if (phase_ == Phase::Attack && latePhase_ != Phase::Attack)
        frozen_ = false;
    latePhase_ = phase_;
    if (gate_ == (phase_ == Phase::Release))
        phase_ = gate_ ? Phase::Attack : Phase::Release;
}

void Envelope::step() {
    level_ = static_cast<u8>(level_ + (latePhase_ == Phase::Attack ? 1 : -1));
    if (phase_ == Phase::Attack && latePhase_ == Phase::Attack && level_ == 0xFF)
        phase_ = Phase::Decay;
    divisor_ = divisorAt(level_, divisor_);
    frozen_ = level_ == 0;
}

void Envelope::serialize(Archive& archive) {
    archive("attackDecay", attackDecay_);
    archive("sustainRelease", sustainRelease_);
    archive("gate", gate_);
    archive("phase", phase_, Phase::Attack, Phase::Release);
    archive("latePhase", latePhase_, Phase::Attack, Phase::Release);
    archive("ratePulse", ratePulse_);
    archive("rateCounter", rateCounter_, 0, rateCounterStates - 1);
    archive("divider", divider_, 0, largestDivisor);
    archive("divisor", divisor_, 1, largestDivisor);
    archive("stepDelay", stepDelay_, 0, dividedDelay);
    archive("frozen", frozen_);
    archive("level", level_);
    archive("reading", reading_);
}

} // namespace parlor::mos6581
