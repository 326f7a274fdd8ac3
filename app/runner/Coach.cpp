#include "app/runner/Coach.h"

#include <nlohmann/json.hpp>

namespace parlor {

Coach::Coach() {
    pool_.setMaxThreadCount(1);
}

Coach::~Coach() {
    pool_.waitForDone();
}

void Coach::consider(const View& view) {
    latest_ = view;
    think();
}

void Coach::dismiss() {
    latest_ = {};
    consideredStatus_.clear();
    emit advised({});
}

void Coach::think() {
    if (thinking_ || latest_.game == nullptr || !latest_.game->advise || !latest_.game->status)
        return;
    const std::string status =
        latest_.game->status(*latest_.machine).dump(-1, ' ', false, Json::error_handler_t::replace);
    if (std::exchange(consideredStatus_, status) == status)
        return;
    thinking_ = true;
    pool_.start([this, view = latest_] {
        QMetaObject::invokeMethod(this, [this, advice = view.game->advise(*view.machine)] {
            thinking_ = false;
            if (!consideredStatus_.empty())
                emit advised(advice);
            think();
        });
    });
}

} // namespace parlor
