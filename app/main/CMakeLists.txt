add_executable(parlor main.cpp)
target_link_libraries(parlor PRIVATE app_window)
