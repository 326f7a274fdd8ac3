#include "widgets/sid/Scope.h"

#include <QPainter>

namespace parlor::sid {

namespace {

// At the SID's 50 kHz: 20 ms on show, as long again to find an edge in, and thirty sweeps a second.
constexpr std::size_t shownSamples = 1000, keptSamples = 2 * shownSamples, samplesPerSweep = 1500;
constexpr double fullSwing = 40'000;
constexpr QColor glass(15, 19, 26), graticule(38, 46, 60), dimmedTrace(96, 104, 118);

} // namespace

Scope::Scope(QColor colour, QWidget* parent)
    : QWidget(parent), colour_(colour), history_(keptSamples), trace_(shownSamples) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Scope::setDimmed(bool dimmed) {
    if (std::exchange(dimmed_, dimmed) != dimmed)
        update();
}

void Scope::append(std::span<const i16> samples) {
    samples = samples.last(std::min(samples.size(), keptSamples));
    history_.erase(history_.begin(), history_.begin() + std::ssize(samples));
    history_.insert(history_.end(), samples.begin(), samples.end());
    fresh_ += samples.size();
    if (fresh_ >= samplesPerSweep)
        sweep();
}

void Scope::sweep() {
    fresh_ = 0;
    // The edge goes in the middle of the glass. A pulse has the same edge however its width changes.
    std::size_t centre = keptSamples - shownSamples / 2;
    const auto [low, high] = std::ranges::minmax(std::span(history_).last(shownSamples));
    const int middle = (low + high) / 2;
    for (std::size_t at = centre; at > shownSamples / 2; --at) {
        if (history_[at - 1] < middle && history_[at] >= middle) {
            centre = at;
            break;
        }
    }
    std::vector<int> trace(shownSamples);
    for (std::size_t n = 0; n < shownSamples; ++n)
        trace[n] = history_[centre - shownSamples / 2 + n] - middle;
    if (trace != trace_) {
        trace_ = std::move(trace);
        update();
    }
}

void Scope::paintEvent(QPaintEvent* /*event*/) {
    constexpr int cornerRadius = 6, divisions = 10;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glass);
    painter.drawRoundedRect(rect(), cornerRadius, cornerRadius);
    painter.fillRect(0, height() / 2, width(), 1, graticule);
    for (int line = 1; line < divisions; ++line)
        painter.fillRect(width() * line / divisions, 0, 1, height(), graticule);

    QPolygonF points;
    for (const int sample : trace_)
        points << QPointF(static_cast<double>(points.size()) * width() / (shownSamples - 1),
                          height() * (0.5 - sample / fullSwing));
    // Hairlines side by side cost a small part of what a wide pen does.
    painter.setPen(QPen(dimmed_ ? dimmedTrace : colour_, 0));
    for (const QPointF offset : {QPointF(0, 0), QPointF(0.7, 0.8)})
        painter.drawPolyline(points.translated(offset));
}

} // namespace parlor::sid
