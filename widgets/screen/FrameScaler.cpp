#include "widgets/screen/FrameScaler.h"

#include <algorithm>

namespace parlor {
namespace {

QRgb blend(QRgb first, QRgb next, unsigned share) {
    const auto mix = [&](QRgb mask) { return ((first & mask) * (256 - share) + (next & mask) * share) >> 8 & mask; };
    return 0xFF000000 | mix(0xFF00FF) | mix(0x00FF00);
}

const QRgb* pixelsOf(const QImage& image, int row) {
    return reinterpret_cast<const QRgb*>(image.constScanLine(row));
}

} // namespace

std::vector<FrameScaler::Tap> FrameScaler::taps(int from, int to) {
    std::vector<Tap> result;
    for (int i = 0; i < to; ++i) {
        const int index = i * from / to;
        const int overhang = std::max((i + 1) * from - (index + 1) * to, 0);
        result.push_back({index, index + 1 < from ? static_cast<unsigned>(overhang * 256 / from) : 0});
    }
    return result;
}

QRect FrameScaler::changedPart(const QImage& frame) const {
    QRect changed;
    const int width = frame.width();
    for (int y = 0; y < frame.height(); ++y) {
        const QRgb* before = pixelsOf(source_, y);
        const QRgb* after = pixelsOf(frame, y);
        if (std::equal(before, before + width, after))
            continue;
        int left = 0, right = width - 1;
        while (before[left] == after[left])
            ++left;
        while (before[right] == after[right])
            --right;
        changed |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return changed;
}

QRect FrameScaler::update(const QImage& frame, QSize size, bool scanLines) {
    if (frame.isNull() || size.isEmpty()) {
        source_ = scaled_ = {};
        return {};
    }
    QRect changed = frame.rect();
    if (frame.size() != source_.size() || size != scaled_.size() || scanLines != scanLines_) {
        scaled_ = QImage(size, QImage::Format_RGB32);
        columns_ = taps(frame.width(), size.width());
        rows_ = taps(frame.height(), size.height());
        scanLines_ = scanLines;
    } else {
        changed = changedPart(frame);
    }
    source_ = frame;
    if (changed.isEmpty())
        return {};
    const QPoint first(changed.left() * size.width() / frame.width(), changed.top() * size.height() / frame.height());
    const QPoint last((changed.right() + 1) * size.width() / frame.width(),
                      (changed.bottom() + 1) * size.height() / frame.height());
    const QRect target = QRect(first, last) & scaled_.rect();
    draw(target);
    return target;
}

void FrameScaler::scaleRow(int row, int left, int right, std::vector<QRgb>& line) const {
    const QRgb* pixels = pixelsOf(source_, row);
    line.resize(static_cast<std::size_t>(right - left) + 1);
    std::transform(columns_.begin() + left, columns_.begin() + right + 1, line.begin(), [pixels](Tap tap) {
        return tap.share == 0 ? pixels[tap.index] : blend(pixels[tap.index], pixels[tap.index + 1], tap.share);
    });
}

void FrameScaler::draw(QRect target) {
    constexpr unsigned scanLineShade = 90;
    const double rowsPerLine = 1.0 * scaled_.height() / source_.height();
    std::vector<QRgb> line, lineBelow;
    int lineRow = -1, lineBelowRow = -1;
    for (int y = target.top(); y <= target.bottom(); ++y) {
        const Tap tap = rows_[static_cast<std::size_t>(y)];
        if (tap.index == lineBelowRow) {
            std::swap(line, lineBelow);
            std::swap(lineRow, lineBelowRow);
        } else if (tap.index != lineRow) {
            scaleRow(lineRow = tap.index, target.left(), target.right(), line);
        }
        QRgb* out = reinterpret_cast<QRgb*>(scaled_.scanLine(y)) + target.left();
        if (tap.share == 0) {
            std::ranges::copy(line, out);
        } else {
            scaleRow(lineBelowRow = tap.index + 1, target.left(), target.right(), lineBelow);
            std::ranges::transform(line, lineBelow, out, [&](QRgb a, QRgb b) { return blend(a, b, tap.share); });
        }
        if (scanLines_ && rowsPerLine >= 2) {
            // The last third of each line is dark, and a device row is shaded by how much of that it covers.
            const double end = (tap.index + 1) * rowsPerLine;
            const double covered = std::min(y + 1.0, end) - std::max(1.0 * y, end - std::max(rowsPerLine / 3, 1.0));
            if (const auto shade = static_cast<unsigned>(std::max(covered, 0.0) * scanLineShade); shade != 0)
                std::transform(out, out + target.width(), out, [shade](QRgb pixel) { return blend(pixel, 0, shade); });
        }
    }
}

} // namespace parlor
