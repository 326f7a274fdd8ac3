find_package(benchmark REQUIRED)
add_executable(parlor-bench-nut NutBenchmark.cpp)
target_link_libraries(parlor-bench-nut PRIVATE machines_hp41cx benchmark::benchmark_main)
set_target_properties(parlor-bench-nut PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
