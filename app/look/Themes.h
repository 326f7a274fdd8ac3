#pragma once

#include "app/storage/Preferences.h"

namespace parlor {

/// Sets the application's palette. Theme::System is whatever the desktop supplies.
void applyTheme(Theme theme);

} // namespace parlor
