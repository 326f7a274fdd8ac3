#include "app/look/Themes.h"

#include <QApplication>
#include <QPalette>

namespace parlor {
namespace {

struct ThemeColours {
    QColor window, base, button, text, quiet, disabled, accent, link;
};

QPalette paletteOf(const ThemeColours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabled);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    return palette;
}

} // namespace

void applyTheme(Theme theme) {
    constexpr ThemeColours light{{243, 241, 237}, {255, 255, 255}, {243, 241, 237}, {32, 33, 36},
                                 {96, 98, 104},   {165, 165, 165}, {29, 122, 79},   {20, 100, 64}};
    constexpr ThemeColours dark{{38, 40, 44},    {27, 28, 31},    {42, 44, 49},  {232, 232, 230},
                                {165, 168, 174}, {110, 112, 116}, {35, 134, 88}, {110, 210, 160}};
    QApplication::setPalette(theme == Theme::System ? QPalette() : paletteOf(theme == Theme::Dark ? dark : light));
}

} // namespace parlor
