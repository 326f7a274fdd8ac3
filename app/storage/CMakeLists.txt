parlor_library(QT USES app_common app_input widgets_core)
