parlor_list_libraries(everything machines games)
parlor_library(USES ${everything})
