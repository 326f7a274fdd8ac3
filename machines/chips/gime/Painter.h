#pragma once

#include "machines/chips/gime/Colours.h"
#include "machines/chips/gime/Mode.h"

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
    /// Fills pictureWidth pixels.
    void paint(const Line& line, u32* pixels) const;

private:
    u32 slot(int number) const { return colours_[registers_.palette[static_cast<std::size_t>(number)]]; }
    void paintLine(const Line& line, u32* pixels) const;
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
