#include "machines/core/Output.h"

namespace parlor {

void Frame::reshape(int newWidth, int newHeight, double aspect) {
    pixelAspect = aspect;
    if (newWidth == width && newHeight == height)
        return;
    width = newWidth;
    height = newHeight;
    pixels.assign(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), 0xFF000000);
    sources.clear();
}

void Output::finishFrame() {
    ++frameCount;
    if (!wantsVideo)
        return;
    std::swap(frame, drawing);
    drawing.reshape(frame.width, frame.height, frame.pixelAspect);
}

} // namespace parlor
