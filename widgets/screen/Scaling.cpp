#include "widgets/screen/Scaling.h"

#include <cmath>

namespace parlor {

QRect placeFrame(QSize frame, double aspect, QSize area, bool whole) {
    if (frame.isEmpty() || area.isEmpty())
        return {};
    const double fit = std::min(area.width() / (frame.width() * aspect), 1.0 * area.height() / frame.height());
    QSize size(qRound(frame.width() * aspect * fit), qRound(frame.height() * fit));
    if (whole) {
        // The largest block whose shape is within a fifth of the wanted one.
        constexpr double tolerance = 1.2;
        for (int tall = area.height() / frame.height(); tall >= 1; --tall) {
            const int wide = std::min(std::max(qRound(tall * aspect), 1), area.width() / frame.width());
            const double error = wide / (tall * aspect);
            if (wide >= 1 && (tall == 1 || (error <= tolerance && error >= 1 / tolerance))) {
                size = {frame.width() * wide, frame.height() * tall};
                break;
            }
        }
    }
    return {QPoint((area.width() - size.width()) / 2, (area.height() - size.height()) / 2), size};
}

double squaredAspect(double televisionAspect) {
    return televisionAspect >= 1 ? std::round(televisionAspect) : 1 / std::round(1 / televisionAspect);
}

} // namespace parlor
