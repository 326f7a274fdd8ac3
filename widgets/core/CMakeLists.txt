parlor_library(QT USES games_core Qt6::Widgets)
