# For the unit tests alone. Nothing that is handed out holds these.
library(cmocka IN cmocka FILES src/cmocka.c HEADERS include/cmocka.h INCLUDE include
        DEFINE HAVE_SIGNAL_H HAVE_INTTYPES_H HAVE_MALLOC_H HAVE_STRINGS_H HAVE_IO_H HAVE_VSNPRINTF HAVE_SNPRINTF)
library(SDL2_image IN SDL2_image FILES IMG*.c HEADERS SDL_image.h DEFINE LOAD_PNG SDL_IMAGE_SAVE_JPG=0)
