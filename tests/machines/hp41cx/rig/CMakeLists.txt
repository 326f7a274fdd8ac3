parlor_library(USES machines_hp41cx)
