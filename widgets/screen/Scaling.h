#pragma once

#include <QRect>

namespace parlor {

/// Where a frame goes within an area, centred; all in device pixels.
/// `aspect` is the width over the height that one of its pixels should have. With `whole`, each pixel becomes a block
/// of one size, as near to that shape as whole numbers come, unless the area is too small even for that.
QRect placeFrame(QSize frame, double aspect, QSize area, bool whole);

/// The nearest shape to a television's in which one side of a pixel is a whole multiple of the other.
double squaredAspect(double televisionAspect);

} // namespace parlor
