#pragma once

#include "machines/core/Archive.h"

namespace parlor::mos6581 {

/// A voice's envelope: a rate counter, a divider that bends decay and release into a curve, and an 8-bit level.
/// The delays between them are those that ENV3 shows on real chips in the VICE test programs.
class Envelope {
public:
    void setGate(bool gate) { gate_ = gate; }
    void setAttackDecay(u8 value) { attackDecay_ = value; }
    void setSustainRelease(u8 value) { sustainRelease_ = value; }

    u8 level() const { return level_; }
    /// What ENV3 reads, which is one cycle old.
    u8 reading() const { return reading_; }
    /// Runs `most` cycles, or fewer if the level changes, and says how many.
    int runToChange(int most);

    void serialize(Archive& archive);

private:
    enum class Phase : u8 { Attack, Decay, Release };

    int period() const;
    bool holding() const;
    bool inTransit() const;
    void tick();
    void step();

    u8 attackDecay_ = 0;
    u8 sustainRelease_ = 0;
    bool gate_ = false;
    Phase phase_ = Phase::Release;
    /// The phase a cycle ago, which is what the level counter obeys.
    Phase latePhase_ = Phase::Release;
    int rateCounter_ = 0;
    bool ratePulse_ = false;
    int divider_ = 0;
    int divisor_ = 1;
    int stepDelay_ = 0;
    /// The level has reached zero, and stays there until the next attack.
    bool frozen_ = true;
    u8 level_ = 0;
    u8 reading_ = 0;
};

} // namespace parlor::mos6581
