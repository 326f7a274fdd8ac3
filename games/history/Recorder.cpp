#include "games/history/Recorder.h"

#include "games/history/Delta.h"
#include "machines/core/Snapshot.h"

#include <nlohmann/json.hpp>

namespace parlor {

Recorder::Recorder(const Machine& start)
    : recording_{.start = std::make_shared<const Json>(snapshotOf(start))}, lastState_(recording_.start),
      begin_(start.now()) {}

Recorder::Recorder(Recording recording)
    : recording_(std::move(recording)), lastState_(std::make_shared<const Json>(recording_.lastState())) {}

void Recorder::checkpoint(Time time, const Machine& machine) {
    auto state = std::make_shared<const Json>(snapshotOf(machine));
    recording_.checkpoints.emplace_back(time, recording_.inputs.size(), snapshotDifference(*lastState_, *state));
    lastState_ = std::move(state);
}

void Recorder::cutAt(const Machine& machine) {
    if (machine.now() < begin_) {
        *this = Recorder(machine);
        return;
    }
    auto& [start, inputs, checkpoints] = recording_;
    while (!inputs.empty() && inputs.back().time >= machine.now())
        inputs.pop_back();
    while (!checkpoints.empty() &&
           (checkpoints.back().time > machine.now() || checkpoints.back().inputsBefore > inputs.size()))
        checkpoints.pop_back();
    lastState_ = std::make_shared<const Json>(recording_.lastState());
}

bool Recorder::full() const {
    return recording_.inputs.size() > mostInputs || recording_.checkpoints.size() > mostCheckpoints;
}

Recording Recorder::endingAt(const Machine& machine) const {
    Recorder ended = *this;
    ended.checkpoint(machine.now(), machine);
    return std::move(ended.recording_);
}

} // namespace parlor
