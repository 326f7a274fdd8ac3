parlor_library(QT USES widgets_screen widgets_sid)
