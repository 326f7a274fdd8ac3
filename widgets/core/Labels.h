#pragma once

#include <QLabel>

namespace parlor {

/// A label that wraps, and shows its text as it stands, so that a name or a file can never be taken for markup.
QLabel* plainLabel(const QString& text = {}, double sizeFactor = 1, bool bold = false);
/// The same, in the theme's quieter colour.
QLabel* quietLabel(const QString& text = {});

} // namespace parlor
