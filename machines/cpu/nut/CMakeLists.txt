parlor_library(USES fmt::fmt)
