#pragma once

#include <QIcon>

namespace parlor {

/// A line drawing from resources/icons, in the theme's text colour and sharp at any size.
/// `checkedName`, if given, is shown while its action is checked.
QIcon themedIcon(const QString& name, const QString& checkedName = {});
QIcon applicationIcon();

} // namespace parlor
