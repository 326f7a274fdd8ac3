add_executable(parlor-pool-bench Main.cpp)
target_link_libraries(parlor-pool-bench PRIVATE tests_games_pool64_rig)
set_target_properties(parlor-pool-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
