parlor_library(USES games_catalogue)
