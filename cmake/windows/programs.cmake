# The two programs for Windows, which differ only in whether they ask for a console.
enable_language(RC)
set(resources ${PROJECT_SOURCE_DIR}/engine/os/windows)
configure_file(${resources}/rubble.rc.in rubble.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/rubble.rc PROPERTIES
                            OBJECT_DEPENDS "${resources}/rubble.ico;${resources}/rubble.manifest")
add_library(rubble_resources OBJECT ${PROJECT_BINARY_DIR}/rubble.rc)
target_include_directories(rubble_resources PRIVATE ${resources})
target_link_libraries(rubble PRIVATE rubble_resources)

add_executable(play_rubble WIN32 engine/cli/main.c)
set_target_properties(play_rubble PROPERTIES OUTPUT_NAME "Play Rubble")
target_link_libraries(play_rubble PRIVATE rubble_cli rubble_resources)

find_file(RUBBLE_FONT Hack-Regular.ttf PATHS /usr/share/fonts/truetype/hack DOC "The font that goes with the program")
if(RUBBLE_FONT)
  configure_file(${RUBBLE_FONT} fonts/Hack-Regular.ttf COPYONLY)
endif()
