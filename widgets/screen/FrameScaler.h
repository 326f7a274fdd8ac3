#pragma once

#include <QImage>
#include <vector>

namespace parlor {

/// Enlarges frames so that they stay crisp at any size: each pixel is a solid block, and only a device pixel that
/// straddles two of them is blended. At a whole-number scale there are none. Qt's own filters either blur or give
/// strokes of uneven width, and the smooth one costs a whole core at 1080p.
class FrameScaler {
public:
    /// Draws what differs from the frame before, and returns the part of image() that changed.
    QRect update(const QImage& frame, QSize size, bool scanLines);
    const QImage& image() const { return scaled_; }

private:
    /// A device pixel: the source pixel in which it starts, and the next one's share of it in 256ths.
    struct Tap {
        int index;
        unsigned share;
    };

    static std::vector<Tap> taps(int from, int to);
    QRect changedPart(const QImage& frame) const;
    void scaleRow(int row, int left, int right, std::vector<QRgb>& line) const;
    void draw(QRect target);

    QImage source_;
    QImage scaled_;
    bool scanLines_ = false;
    std::vector<Tap> columns_;
    std::vector<Tap> rows_;
};

} // namespace parlor
