# Emscripten, for the libraries and the engine alike. Its clang compiles and emcc only links, since emcc takes longer
# to start than most files take to compile. That also gives clang-tidy commands that it understands.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES EMCC EMCC_FLAGS)
set(EMSCRIPTEN TRUE)

if(NOT EMCC_FLAGS)
  find_program(EMCC emcc)
  execute_process(COMMAND ${EMCC} -sSUPPORT_LONGJMP=wasm --cflags
                  OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE)
  execute_process(COMMAND ${EMCC} -v ERROR_VARIABLE about)
  if(NOT flags OR NOT about MATCHES "clang version ([0-9]+).*InstalledDir: ([^\n]+)")
    message(FATAL_ERROR "The browser's build needs Emscripten, which ./dev web installs.")
  endif()
  find_program(CMAKE_C_COMPILER NAMES clang-${CMAKE_MATCH_1} clang PATHS ${CMAKE_MATCH_2} NO_DEFAULT_PATH)
  find_program(CMAKE_AR NAMES llvm-ar-${CMAKE_MATCH_1} llvm-ar PATHS ${CMAKE_MATCH_2} NO_DEFAULT_PATH)
  find_program(CMAKE_RANLIB NAMES llvm-ranlib-${CMAKE_MATCH_1} llvm-ranlib PATHS ${CMAKE_MATCH_2} NO_DEFAULT_PATH)
  string(REPLACE "-Xclang -iwithsysroot/include/SDL " "" flags "${flags}") # Those are SDL 1's headers.
  set(EMCC_FLAGS "${flags}" CACHE STRING "What emcc gives to clang")
endif()

set(CMAKE_C_FLAGS_INIT "${EMCC_FLAGS} -msimd128 -msign-ext -mnontrapping-fptoint -mbulk-memory")
# Debian's emcc does not tell Node where Debian keeps its modules.
set(CMAKE_C_LINK_EXECUTABLE "<CMAKE_COMMAND> -E env NODE_PATH=/usr/share/nodejs \"${EMCC}\" -sSUPPORT_LONGJMP=wasm \
<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
