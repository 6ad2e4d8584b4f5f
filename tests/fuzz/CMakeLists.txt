# NAME_fuzz.c is a libFuzzer program, linked to every layer that needs no window. `./dev fuzz` runs them.
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_definitions(${name} PRIVATE _XOPEN_SOURCE=700 RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE rubble_play)
endforeach()
