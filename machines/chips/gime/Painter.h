#pragma once

#include "machines/chips/gime/Colours.h"
#include "machines/chips/gime/Mode.h"
#include "machines/core/Output.h"

namespace parlor::gime {

/// Turns the bytes that the GIME fetches for one line into pixels.
class Painter {
public:
    struct Line {
        const u8* ram;
        /// Otherwise it is all border.
        bool inDisplay;
        u32 rowAddress;
        /// Counted from the top of the row, and of the display.
        int rowLine;
        int displayLine;
        bool blinkHidden;
    };

    Painter(const Registers& registers, const Mode& mode, Monitor monitor);
    /// Paints the pixels of row `y` from `left` up to `right`. A whole row that is there already is left alone.
    void paint(const Line& line, Frame& frame, int y, int left, int right) const;

private:
    static constexpr std::size_t longestRow = 160;
    using RowBytes = std::array<u8, longestRow>;
    /// With the bytes fetched, this is all that a line's pixels follow from. It is never all zeros.
    using Conditions = std::array<u64, 4>;

    ByteView fetch(const Line& line, RowBytes& spare) const;
    Conditions conditionsOf(const Line& line, ByteView bytes) const;
    u32 slot(int number) const { return colours_[registers_.palette[static_cast<std::size_t>(number)]]; }
    void paintQuickly(const Line& line, const u8* bytes, u32* pixels) const;
    void paintWithAvx2(const Line& line, const u8* bytes, u32* pixels) const;
    void paintLine(const Line& line, const u8* bytes, u32* pixels) const;
    template <int scale> void paintText(const Line& line, const u8* bytes, u32* pixels) const;
    void paintLegacyText(const Line& line, const u8* bytes, u32* pixels) const;
    void paintGraphics(const u8* bytes, u32* pixels) const;
    void paintArtifacts(const u8* bytes, u32* pixels) const;

    const Registers& registers_;
    const Mode& mode_;
    const Monitor monitor_;
    const std::array<u32, 64>& colours_;
};

} // namespace parlor::gime
