# The engine's libraries, static and cut down to what it uses, for platforms that have no packages of them.
# `build`, beside this file, runs it once on freshly unpacked SOURCES, which it edits in place. The libraries' own
# configure steps are skipped: for a cross compiler they take longer than compiling does.
cmake_minimum_required(VERSION 3.16)
project(rubble_ports LANGUAGES C)

set(include ${CMAKE_INSTALL_PREFIX}/include)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_INSTALL_PREFIX}/lib)
include_directories(${include})
add_compile_options(-Os -w -ffp-contract=off -ffile-prefix-map=${SOURCES}/=)
add_compile_definitions(NDEBUG)
if(WIN32)
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()

# library(NAME IN FOLDER FILES GLOB... [EXCEPT REGEX] [HEADERS GLOB...] [INCLUDE FOLDER...] [DEFINE MACRO...])
# Paths are relative to FOLDER. HEADERS are those that its users need.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 "" "" "IN;EXCEPT" "FILES;HEADERS;INCLUDE;DEFINE")
  foreach(paths _FILES _HEADERS _INCLUDE)
    list(TRANSFORM ${paths} PREPEND ${SOURCES}/${_IN}/)
  endforeach()
  file(GLOB files ${_FILES})
  if(_EXCEPT)
    list(FILTER files EXCLUDE REGEX "/(${_EXCEPT})\\.c$")
  endif()
  if(_HEADERS)
    file(GLOB headers ${_HEADERS})
    file(COPY ${headers} DESTINATION ${include})
  endif()
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${_INCLUDE})
  target_compile_definitions(${name} PRIVATE ${_DEFINE})
endfunction()

# Replaces each match. A version in which there is none must not be built without the edit.
function(edit file regex replacement)
  file(READ ${SOURCES}/${file} before)
  string(REGEX REPLACE "${regex}" "${replacement}" after "${before}")
  if(after STREQUAL before)
    message(FATAL_ERROR "${file} has nothing that matches ${regex}, so cmake/ports does not fit this version of it.")
  endif()
  file(WRITE ${SOURCES}/${file} "${after}")
endfunction()

# config_header(FILE MACRO...): each is NAME, which is defined as 1, or NAME=VALUE.
function(config_header file)
  list(TRANSFORM ARGN REPLACE "^([^=]+)$" "\\1=1")
  list(TRANSFORM ARGN REPLACE "^([^=]+)=(.*)$" "#define \\1 \\2\n")
  file(WRITE ${SOURCES}/${file} ${ARGN})
endfunction()

# licence(SOURCE FILE...): keeps the files that hold its terms, for whoever hands out the program.
function(licence source)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${source}/)
  file(COPY ${ARGN} DESTINATION ${CMAKE_INSTALL_PREFIX}/licences/${source})
endfunction()

include(lua.cmake)
include(mods.cmake)
include(sdl.cmake)
include(images.cmake)
include(sound.cmake)
if(WIN32)
  include(tests.cmake)
endif()
