parlor_library(QT USES widgets_core machines_coco3)
