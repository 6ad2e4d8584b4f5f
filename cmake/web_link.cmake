# The browser's program: rubble.wasm, and the glue in rubble.js that the page imports as "rubble-wasm".
# Every other source is already in its layer's library. Those in a folder named `web` are built only here, and those in
# `posix` or `desktop` are not. SDL has no renderer, OpenGL or dlopen here; see ports/sdl.cmake.
add_executable(rubble engine/cli/main.c)
set_target_properties(rubble PROPERTIES SUFFIX .js)
target_link_libraries(rubble PRIVATE rubble_cli)
# SDL's sound uses these without saying so. They go in a file because CMake garbles a `$` among the options.
file(GENERATE OUTPUT sdl_needs.json CONTENT [=[["$autoResumeAudioContext", "$dynCall"]]=])
target_link_options(rubble PRIVATE
  -O2
  -sMODULARIZE -sENVIRONMENT=web -sINVOKE_RUN=0
  -sTOTAL_STACK=8MB -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH
  -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/sdl_needs.json
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=FS,callMain)
