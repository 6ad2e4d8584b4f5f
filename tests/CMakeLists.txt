option(RUBBLE_REQUIRE_TESTS "Fail, rather than skip tests, when their tools are missing" OFF)
pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka SDL2_image) # The second is another opinion on PNGs.
find_program(LUA_PROGRAM NAMES lua5.4 lua54 lua)
if(NOT CMOCKA_FOUND OR NOT LUA_PROGRAM)
  if(RUBBLE_REQUIRE_TESTS)
    message(FATAL_ERROR "The tests need cmocka, SDL2_image and the lua5.4 program")
  endif()
  message(STATUS "Skipping the tests, which need cmocka, SDL2_image and the lua5.4 program")
  return()
endif()

add_compile_definitions(_XOPEN_SOURCE=700)
set(known_leaks "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")

add_library(test_home STATIC unit/home.c)
target_include_directories(test_home PUBLIC unit)
target_link_libraries(test_home PUBLIC rubble_os PkgConfig::CMOCKA)

# unit/LAYER/NAME_test.c is a cmocka program linked to that engine layer. Other C files beside it are its helpers.
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(layer ${source} DIRECTORY)
  get_filename_component(name ${source} NAME_WE)
  file(GLOB helpers CONFIGURE_DEPENDS unit/${layer}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  if(helpers AND NOT TARGET ${layer}_test_helpers)
    add_library(${layer}_test_helpers STATIC ${helpers})
    target_include_directories(${layer}_test_helpers PUBLIC unit)
    target_compile_definitions(${layer}_test_helpers PUBLIC RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${layer}_test_helpers PUBLIC rubble_${layer} test_home)
  endif()
  add_executable(${layer}_${name} unit/${source})
  target_include_directories(${layer}_${name} PRIVATE unit)
  target_compile_definitions(${layer}_${name} PRIVATE RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${layer}_${name} PRIVATE $<TARGET_NAME_IF_EXISTS:${layer}_test_helpers> rubble_${layer} test_home)
  add_test(NAME unit/${layer}/${name} COMMAND ${layer}_${name})
  set_tests_properties(unit/${layer}/${name} PROPERTIES TIMEOUT 180 ENVIRONMENT "${known_leaks}")
endforeach()

# cli/NAME_test.lua and window/NAME_test.lua drive the built program from outside.
file(GLOB program_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*_test.lua window/*_test.lua)
foreach(script ${program_tests})
  string(REGEX REPLACE "\\.lua$" "" name ${script})
  add_test(NAME ${name} COMMAND ${LUA_PROGRAM} ${script} ${PROJECT_BINARY_DIR}/rubble
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${known_leaks}")
endforeach()

add_subdirectory(soak)

# The fuzzers link only with RUBBLE_FUZZ, but every build compiles them, so that they keep up and can be linted.
if(NOT RUBBLE_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.c)
  add_library(fuzzer_sources OBJECT ${fuzzers})
  target_compile_definitions(fuzzer_sources PRIVATE RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(fuzzer_sources PRIVATE rubble_play)
endif()
