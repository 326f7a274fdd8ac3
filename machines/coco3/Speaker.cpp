#include "machines/coco3/Speaker.h"

#include <limits>

namespace parlor::coco3 {

namespace {
constexpr int dacStep = 320, bitStep = 8000;
}

void Speaker::runTo(i64 clock, Output& output) {
    const i64 level = dac_ * dacStep + (bit_ ? bitStep : 0);
    const i64 finished = clock / clocksPerSample - clock_ / clocksPerSample;
    if (finished > 0 && output.wantsSound) {
        const i64 rest = clocksPerSample - clock_ % clocksPerSample;
        output.sound.push_back(static_cast<i16>((area_ + level * rest) / clocksPerSample));
        output.sound.insert(output.sound.end(), static_cast<std::size_t>(finished - 1), static_cast<i16>(level));
    }
    area_ = finished > 0 ? level * (clock % clocksPerSample) : area_ + level * (clock - clock_);
    clock_ = clock;
}

void Speaker::serialize(Archive& archive, i64 clock) {
    archive("dac", dac_, 0, 63);
    archive("bit", bit_);
    archive("area", area_, 0, std::numeric_limits<i16>::max() * clocksPerSample);
    if (archive.loading())
        clock_ = clock;
}

} // namespace parlor::coco3
