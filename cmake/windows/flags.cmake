# For everything compiled for Windows, across from Linux or in MSYS2.
add_compile_definitions(_WIN32_WINNT=0x0A00 SDL_MAIN_HANDLED)
add_compile_definitions(__USE_MINGW_ANSI_STDIO=1) # Microsoft's printf and strtod give other digits.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wa,-muse-unaligned-vector-move) # Here gcc does not align the stack for AVX2.
endif()
# Unoptimised, gcc calls MinGW's sqrt, which rounds twice and would play another game. A later -O overrides this.
set(CMAKE_C_FLAGS "-Og ${CMAKE_C_FLAGS}")
add_link_options(LINKER:--stack,8388608) # As on Linux, which the limits on nesting are made for.
