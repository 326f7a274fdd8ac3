parlor_library(QT USES machines_core Qt6::Widgets PkgConfig::sdl2)
