parlor_library(USES games_catalogue Qt6::Gui)
target_compile_definitions(${target} PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
