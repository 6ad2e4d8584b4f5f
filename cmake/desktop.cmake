# The desktop's program, its install and its tests.
target_link_libraries(rubble_os PUBLIC PkgConfig::SDL)
if(RUBBLE_FIND_SOURCES)
  set_source_files_properties(engine/os/desktop/data_folder.c PROPERTIES
                              COMPILE_DEFINITIONS RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()

add_executable(rubble engine/cli/main.c)
target_link_libraries(rubble PRIVATE rubble_cli)
if(WIN32)
  include(cmake/windows/programs.cmake)
  include(cmake/windows/zip.cmake)
else()
  include(cmake/posix.cmake)
endif()

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
if(RUBBLE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
