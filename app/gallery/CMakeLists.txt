parlor_library(QT USES app_look games_script widgets_factory)
