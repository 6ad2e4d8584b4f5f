# What the program needs on Linux.
find_package(Threads REQUIRED)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
target_link_libraries(rubble_os PUBLIC PkgConfig::FONTCONFIG Threads::Threads ${CMAKE_DL_LIBS})
target_link_options(rubble_vm INTERFACE LINKER:--undefined=print_with_plain_nan) # See os/posix/nan_text.c.
include(cmake/install.cmake)
