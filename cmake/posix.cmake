# The desktop's program, its install and its tests.
find_package(Threads REQUIRED)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
target_link_libraries(rubble_os PUBLIC PkgConfig::SDL PkgConfig::FONTCONFIG Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(rubble_vm INTERFACE LINKER:--undefined=print_with_plain_nan) # See os/posix/nan_text.c.

add_executable(rubble engine/cli/main.c)
target_link_libraries(rubble PRIVATE rubble_cli)
include(cmake/install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(RUBBLE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
