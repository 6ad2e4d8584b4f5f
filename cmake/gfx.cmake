# The stroke font is compiled in, so that text can be drawn before any file has been found.
set(stroke_font ${PROJECT_SOURCE_DIR}/assets/stroke-font.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${stroke_font})
file(READ ${stroke_font} stroke_font_bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," stroke_font_bytes "${stroke_font_bytes}")
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/stroke_font_bytes.inc CONTENT "${stroke_font_bytes}\n")
target_include_directories(rubble_gfx PRIVATE ${PROJECT_BINARY_DIR}/generated)
