parlor_library(USES machines_base)
