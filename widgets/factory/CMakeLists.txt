parlor_list_libraries(everything widgets)
parlor_library(USES ${everything})
