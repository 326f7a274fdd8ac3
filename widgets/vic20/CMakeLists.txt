parlor_library(QT USES widgets_core widgets_sid machines_vic20)
