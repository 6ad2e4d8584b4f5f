# What reads and writes mods: zlib, libzip and utf8proc.
library(z IN zlib FILES *.c EXCEPT "gz.*" HEADERS zlib.h zconf.h)
target_compile_options(z PRIVATE -O2) # Each autosave deflates.
licence(zlib LICENSE)

set(LIBZIP_TYPES_INCLUDE "#include <stdint.h>")
set(ZIP_NULLABLE_DEFINES "#ifndef __clang__\n#define _Nullable\n#define _Nonnull\n#endif")
set(ZIP_STATIC ON)
foreach(bits 8 16 32 64)
  set(ZIP_INT${bits}_T int${bits}_t)
  set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libzip/cmake-zipconf.h.in ${SOURCES}/libzip/lib/zipconf.h)
if(WIN32)
  set(system "")
  set(other_systems "unix|mkstempm|stdio_named")
else()
  set(system HAVE_LOCALTIME_R HAVE_MKSTEMP)
  set(other_systems win32)
endif()
config_header(libzip/lib/config.h ${system} HAVE_FILENO HAVE_FSEEKO HAVE_FTELLO HAVE_SNPRINTF HAVE_STRCASECMP
              HAVE_STRDUP HAVE_STRTOLL HAVE_STRTOULL HAVE_STDBOOL_H HAVE_STRINGS_H HAVE_UNISTD_H
              SIZEOF_OFF_T=8 SIZEOF_SIZE_T=${CMAKE_SIZEOF_VOID_P})
file(APPEND ${SOURCES}/libzip/lib/config.h "#include \"zipconf.h\"\n")

# The end of its own build script makes the table of its errors.
edit(libzip/lib/CMakeLists.txt "^.*# create zip_err_str" "set(PROJECT_SOURCE_DIR ..)\n#")
execute_process(COMMAND ${CMAKE_COMMAND} -P CMakeLists.txt WORKING_DIRECTORY ${SOURCES}/libzip/lib)
library(zip IN libzip/lib FILES *.c HEADERS zip.h zipconf.h INCLUDE .
        EXCEPT "zip_[a-z0-9_]*(${other_systems}|uwp|crypto|winzip|bzip2|xz|zstd)[a-z0-9_]*")
licence(libzip LICENSE)

library(utf8proc IN utf8proc FILES utf8proc.c HEADERS utf8proc.h DEFINE UTF8PROC_STATIC)
licence(utf8proc LICENSE.md)
