#pragma once

#include "machines/core/Time.h"

#include <chrono>

namespace parlor {

/// Ties machine time to the steady clock.
class Pacer {
public:
    using Instant = std::chrono::steady_clock::time_point;

    /// A machine that is later than this does not catch up: the time is let go, as after the computer has slept.
    static constexpr Time longestLag = 200 * millisecond;

    /// Makes this instant that machine time.
    void anchor(Instant instant, Time time) { origin_ = instant - std::chrono::nanoseconds(time); }
    Time timeAt(Instant instant) const { return std::chrono::nanoseconds(instant - origin_).count(); }
    Instant instantOf(Time time) const { return origin_ + std::chrono::nanoseconds(time); }

    /// The machine time to reach at `instant`, when the plan was to have reached `planned`.
    Time due(Instant instant, Time planned) {
        if (timeAt(instant) > planned + longestLag)
            anchor(instant, planned);
        return timeAt(instant);
    }

private:
    Instant origin_;
};

} // namespace parlor
