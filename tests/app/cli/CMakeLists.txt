parlor_tests()
add_dependencies(${target} parlor parlor-cli)
target_compile_definitions(${target} PRIVATE PARLOR_BIN="$<TARGET_FILE_DIR:parlor-cli>")
