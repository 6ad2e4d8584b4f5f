# The browser's program: rubble.wasm, and the glue in rubble.js that the page imports as "rubble-wasm".
# Every other source is already in its layer's library. Those in a folder named `web` are built only here, and those in
# `posix` or `desktop` are not. SDL has no renderer, OpenGL or dlopen here; see ports/sdl.cmake.
target_sources(rubble_os PRIVATE engine/os/posix/encoding.c engine/os/posix/files.c) # Emscripten has that much POSIX.

add_executable(rubble engine/cli/web/main.c)
set_target_properties(rubble PROPERTIES SUFFIX .js)
target_link_libraries(rubble PRIVATE rubble_cli)

# The page may call whatever its header declares.
set(header ${PROJECT_SOURCE_DIR}/engine/cli/web/page.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "page_[a-z_]+\\(" exports "${declarations}")
list(TRANSFORM exports REPLACE "(.+)\\(" "_\\1")
list(JOIN exports "," exports)

# SDL's sound uses these without saying so. They go in a file because CMake garbles a `$` among the options.
file(GENERATE OUTPUT sdl_needs.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])
target_link_options(rubble PRIVATE
  -O2 --no-entry
  -sMODULARIZE -sENVIRONMENT=web
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/sdl_needs.json
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
  -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString)
