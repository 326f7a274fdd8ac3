parlor_tests(GUI USES app_window)
add_dependencies(${target} parlor)
target_compile_definitions(${target} PRIVATE PARLOR_PROGRAM="$<TARGET_FILE:parlor>")
