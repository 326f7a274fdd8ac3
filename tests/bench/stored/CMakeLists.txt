add_executable(parlor-bench-stored Main.cpp)
target_link_libraries(parlor-bench-stored PRIVATE app_music app_storage games_catalogue)
target_compile_options(parlor-bench-stored PRIVATE $<$<CONFIG:Release>:-O0>)
set_target_properties(parlor-bench-stored PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
