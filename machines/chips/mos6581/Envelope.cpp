#include "machines/chips/mos6581/Envelope.h"

#include <algorithm>

namespace parlor::mos6581 {

namespace {

constexpr std::array ratePeriods{9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251};
/// The rate counter is compared for equality, so one that is past a new, shorter period has to go all the way round.
constexpr int rateCounterStates = 0x7FFF;
constexpr int largestDivisor = 30;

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
    const int rate = phase_ == Phase::Attack  ? attackDecay_ >> 4
                     : phase_ == Phase::Decay ? attackDecay_
                                              : sustainRelease_;
    return ratePeriods[rate & 0xF];
}

bool Envelope::holding() const {
    return frozen_ || (phase_ == Phase::Decay && level_ == (sustainRelease_ >> 4) * 0x11);
}

bool Envelope::inTransit() const {
    return stepDelay_ != 0 || gate_ == (phase_ == Phase::Release);
}

int Envelope::runToChange(int most) {
    const u8 before = level_;
    int left = most;
    while (left > 0 && level_ == before) {
        if (!inTransit()) {
            const int length = period();
            if (holding() && rateCounter_ < length && left > length) {
                const int rounds = (left - 1) / length;
                divider_ = (divider_ + rounds) % divisor_;
                left -= rounds * length;
            }
            const int toMatch = (length - 1 - rateCounter_ + rateCounterStates) % rateCounterStates;
            const int idle = std::min(toMatch, left - 1);
            rateCounter_ = (rateCounter_ + idle) % rateCounterStates;
            left -= idle;
        }
        tick();
        --left;
    }
    return most - left;
}

void Envelope::tick() {
    reading_ = level_;
    if (stepDelay_ != 0 && --stepDelay_ == 0)
        step();
    if (++rateCounter_ == period()) {
        rateCounter_ = 0;
        if (phase_ == Phase::Attack || ++divider_ >= divisor_) {
            divider_ = 0;
            stepDelay_ = holding() ? 0 : 2;
        }
    }
    rateCounter_ %= rateCounterStates;
    if (gate_ == (phase_ == Phase::Release)) {
        phase_ = gate_ ? Phase::Attack : Phase::Release;
        frozen_ = frozen_ && !gate_;
    }
}

void Envelope::step() {
    level_ = static_cast<u8>(level_ + (phase_ == Phase::Attack ? 1 : -1));
    if (phase_ == Phase::Attack && level_ == 0xFF)
        phase_ = Phase::Decay;
    divisor_ = divisorAt(level_, divisor_);
    frozen_ = level_ == 0;
}

void Envelope::serialize(Archive& archive) {
    archive("attackDecay", attackDecay_);
    archive("sustainRelease", sustainRelease_);
    archive("gate", gate_);
    archive("phase", phase_, Phase::Attack, Phase::Release);
    archive("rateCounter", rateCounter_, 0, rateCounterStates - 1);
    archive("divider", divider_, 0, largestDivisor);
    archive("divisor", divisor_, 1, largestDivisor);
    archive("stepDelay", stepDelay_, 0, 3);
    archive("frozen", frozen_);
    archive("level", level_);
    archive("reading", reading_);
}

} // namespace parlor::mos6581
