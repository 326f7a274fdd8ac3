add_executable(parlor-dormann Main.cpp)
target_link_libraries(parlor-dormann PRIVATE machines_cpu_mos6502)
set_target_properties(parlor-dormann PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
