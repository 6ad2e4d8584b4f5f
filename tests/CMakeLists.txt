option(RUBBLE_REQUIRE_TESTS "Fail, rather than skip tests, when their tools are missing" OFF)
if(NOT RUBBLE_PORTS)
  pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka SDL2_image) # The second is another opinion on PNGs.
endif()
find_program(LUA_PROGRAM NAMES lua5.4 lua54 lua)
set(with_scripts ON)
if(WIN32 AND NOT CMAKE_CROSSCOMPILING)
  set(with_scripts OFF) # They need a POSIX shell behind io.popen.
endif()
if(NOT CMOCKA_FOUND OR (with_scripts AND NOT LUA_PROGRAM))
  if(RUBBLE_REQUIRE_TESTS)
    message(FATAL_ERROR "The tests need cmocka, SDL2_image and the lua5.4 program")
  endif()
  message(STATUS "Skipping the tests, which need cmocka, SDL2_image and the lua5.4 program")
  return()
endif()

add_compile_definitions(_XOPEN_SOURCE=700)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-tree-loop-vectorize) # gcc 12 crashes on a loop that keeps the fmax of floats.
endif()
set(known_leaks "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp'")

set(program ${PROJECT_BINARY_DIR}/rubble)
if(WIN32 AND CMAKE_CROSSCOMPILING) # Then ctest is run inside wine/within.
  set(CMAKE_CROSSCOMPILING_EMULATOR ${CMAKE_CURRENT_SOURCE_DIR}/wine/unit)
  set(program ${CMAKE_CURRENT_SOURCE_DIR}/wine/rubble)
endif()

set(platform posix)
set(resources "")
if(WIN32)
  set(platform windows)
  set(resources rubble_resources) # For the manifest, which makes arguments and the environment UTF-8.
  if(RUBBLE_FONT)
    configure_file(${RUBBLE_FONT} fonts/Hack-Regular.ttf COPYONLY) # Beside the tests, as it is beside the program.
  endif()
endif()
set(unit_environment "${known_leaks}")
if(NOT RUBBLE_FIND_SOURCES AND NOT (WIN32 AND CMAKE_CROSSCOMPILING))
  list(APPEND unit_environment "RUBBLE_CHECKOUT=${PROJECT_SOURCE_DIR}")
endif()

file(GLOB support CONFIGURE_DEPENDS unit/*.c unit/${platform}/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC unit)
target_link_libraries(test_support PUBLIC rubble_os PkgConfig::CMOCKA PkgConfig::SNDFILE)

# unit/LAYER/NAME_test.c is a cmocka program linked to that engine layer. Other C files beside it are its helpers.
# Those in unit/LAYER/posix/ and unit/LAYER/windows/ are for that platform alone.
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit
     unit/*/*_test.c unit/*/${platform}/*_test.c)
foreach(source ${unit_tests})
  string(REGEX MATCH "^[^/]+" layer ${source})
  string(REGEX REPLACE "\\.c$" "" name ${source})
  string(REPLACE / _ target ${name})
  file(GLOB helpers CONFIGURE_DEPENDS unit/${layer}/*.c)
  list(FILTER helpers EXCLUDE REGEX "_test\\.c$")
  if(helpers AND NOT TARGET ${layer}_test_helpers)
    add_library(${layer}_test_helpers STATIC ${helpers})
    target_link_libraries(${layer}_test_helpers PUBLIC rubble_${layer} test_support)
  endif()
  add_executable(${target} unit/${source})
  target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:${layer}_test_helpers> rubble_${layer} test_support
                        ${resources})
  add_test(NAME unit/${name} COMMAND ${target})
  set_tests_properties(unit/${name} PROPERTIES LABELS unit TIMEOUT 600 ENVIRONMENT "${unit_environment}")
endforeach()

# Calls to each NAME go to the test's __wrap_NAME.
function(wrap target)
  list(TRANSFORM ARGN PREPEND LINKER:--wrap=)
  target_link_options(${target} PRIVATE ${ARGN})
endfunction()
wrap(mods_install_test path_move path_remove folder_create_new)
wrap(mods_watch_test path_facts lookout_take_news)
wrap(shell_devices_test SDL_Init SDL_InitSubSystem)
wrap(shell_frames_test SDL_OpenURL watch_poll)
wrap(shell_music_test speakers_play_music)

if(NOT with_scripts)
  return()
endif()

# cli/NAME_test.lua and window/NAME_test.lua drive the built program from outside.
file(GLOB program_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*_test.lua window/*_test.lua)
foreach(script ${program_tests})
  string(REGEX REPLACE "\\.lua$" "" name ${script})
  add_test(NAME ${name} COMMAND ${LUA_PROGRAM} ${script} ${program}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${known_leaks}")
endforeach()

if(WIN32)
  return() # The rest measure and fuzz with POSIX calls.
endif()

add_subdirectory(soak)

# The fuzzers link only with RUBBLE_FUZZ, but every build compiles them, so that they keep up and can be linted.
if(NOT RUBBLE_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.c)
  add_library(fuzzer_sources OBJECT ${fuzzers})
  target_compile_definitions(fuzzer_sources PRIVATE RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(fuzzer_sources PRIVATE rubble_play)
endif()
