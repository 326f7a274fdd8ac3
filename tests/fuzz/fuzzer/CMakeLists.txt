if(PARLOR_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(parlor-fuzz Main.cpp)
    target_link_options(parlor-fuzz PRIVATE -fsanitize=fuzzer)
else()
    add_library(parlor-fuzz OBJECT Main.cpp) # so that it is always compiled and checked
endif()
target_link_libraries(parlor-fuzz PRIVATE tests_fuzz_targets)
