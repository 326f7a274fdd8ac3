parlor_library(QT USES app_sound games_history widgets_screen)
