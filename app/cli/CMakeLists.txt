parlor_describe_folder()
add_executable(parlor-cli ${sources})
target_link_libraries(parlor-cli PRIVATE app_common games_script machines_assembler_command)
