add_executable(soak soak.c session.c)
target_link_libraries(soak PRIVATE rubble_play)

add_test(NAME soak COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run --program $<TARGET_FILE:soak> --seconds 4 --rounds 6 --jobs 1)
set_tests_properties(soak PROPERTIES TIMEOUT 300)
