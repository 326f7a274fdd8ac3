parlor_library(USES games_pool64)
