# NAME_fuzz.c is a libFuzzer program, linked to the whole engine. To run one for a minute:
#   cmake -S . -B build-fuzz -DRUBBLE_FUZZ=ON -DCMAKE_C_COMPILER=clang && cmake --build build-fuzz -t NAME_fuzz
#   build-fuzz/tests/fuzz/NAME_fuzz -max_total_time=60 FOLDER_OF_SAMPLES
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzz.c)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_compile_definitions(${name} PRIVATE RUBBLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name} PRIVATE rubble_play)
endforeach()
