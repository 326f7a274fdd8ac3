parlor_library(QT USES machines_core Qt6::Multimedia)
