# libsndfile and its codecs, for reading only, and only the formats that audio/decode.c offers.
foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
set(INCLUDE_INTTYPES_H 1)
set(INCLUDE_STDINT_H 1)
set(INCLUDE_SYS_TYPES_H 1)
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${SOURCES}/libogg/include/ogg/config_types.h)
library(ogg IN libogg FILES src/bitwise.c src/framing.c HEADERS include/ogg)
licence(libogg COPYING)

library(vorbis IN libvorbis FILES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc|vorbisfile" HEADERS include/vorbis
        INCLUDE lib)
licence(libvorbis COPYING)

library(FLAC IN flac/src/libFLAC FILES *.c HEADERS ../../include/FLAC INCLUDE include ../../include
        EXCEPT "ogg_[a-z_]*|[a-z_]*_(intrin_[a-z0-9]*|iterators)|stream_encoder[a-z_]*"
        DEFINE FLAC__NO_DLL FLAC__NO_ASM FLAC__HAS_OGG=0 HAVE_LROUND=1 HAVE_STDINT_H HAVE_FSEEKO HAVE_SYS_PARAM_H
               [[PACKAGE_VERSION=""]])
if(WIN32)
  target_sources(FLAC PRIVATE ${SOURCES}/flac/src/share/win_utf8_io/win_utf8_io.c)
endif()
licence(flac COPYING.Xiph)

file(STRINGS ${SOURCES}/mpg123/configure.ac API_VERSION REGEX "^API_VERSION=")
string(REPLACE "API_VERSION=" "" API_VERSION "${API_VERSION}")
set(INCLUDE_STDLIB_H "#include <stdlib.h>")
set(INCLUDE_SYS_TYPE_H "#include <sys/types.h>")
set(BUILD_NO_LARGENAME 1)
configure_file(${SOURCES}/mpg123/src/libmpg123/mpg123.h.in ${SOURCES}/mpg123/src/libmpg123/mpg123.h @ONLY)
config_header(mpg123/src/config.h OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT ACCURATE_ROUNDING GAPLESS FRAME_INDEX
              USE_NEW_HUFFTABLE NO_ICY NO_WARNING NO_ERRORMSG NO_ERETURN NO_MOREINFO HAVE_STRERROR HAVE_STDIO_H
              HAVE_STDLIB_H HAVE_STDINT_H HAVE_INTTYPES_H HAVE_LIMITS_H HAVE_STRING_H HAVE_STRINGS_H HAVE_UNISTD_H
              HAVE_SIGNAL_H HAVE_DIRENT_H HAVE_SYS_TYPES_H HAVE_SYS_STAT_H INDEX_SIZE=1000 lfs_alias_t=off_t
              SIZEOF_LONG=4 SIZEOF_OFF_T=8)
library(mpg123 IN mpg123/src/libmpg123 HEADERS mpg123.h fmt123.h INCLUDE . .. ../compat
        FILES ../compat/compat.c ../compat/compat_str.c parse.c frame.c format.c dct64.c equalizer.c id3.c optimize.c
              readers.c tabinit.c libmpg123.c index.c layer?.c ntom.c synth.c synth_8bit.c synth_s32.c synth_real.c
              stringbuf.c)
licence(mpg123 AUTHORS COPYING)

# Once nothing calls the other formats and the encoders, the linker leaves them out.
set(others au avr caf dwd htk ircam mat4 mat5 mpc2k nist paf pvf rf64 rx2 sd2 sds svx txw voc w64 wve xi)
list(JOIN others | others)
edit(libsndfile/src/sndfile.c "= (${others})_open \\(psf\\)" "= SFE_UNIMPLEMENTED")
edit(libsndfile/src/ogg.c "ogg_opus_open \\(psf\\)" "SFE_UNIMPLEMENTED")
edit(libsndfile/src/id3.c "\n#if HAVE_MPEG" "\n#if 0") # It would want LAME, for the names of genres.
foreach(file flac.c ogg_vorbis.c mpeg.c)
  edit(libsndfile/src/${file} "psf->file.mode == SFM_WRITE" "0")
endforeach()
edit(libsndfile/src/flac.c "if \\(flac_enc_init \\(psf\\)\\)" "if (1)")
edit(libsndfile/src/mpeg.c "mpeg_l3_encoder_[a-z0-9_]+ \\(" "(")
if(WIN32)
  set(system OS_IS_WIN32 USE_WINDOWS_API)
else()
  set(system OS_IS_WIN32=0)
endif()
config_header(libsndfile/src/config.h COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN CPU_IS_BIG_ENDIAN=0 CPU_CLIPS_NEGATIVE=0
              CPU_CLIPS_POSITIVE=0 ENABLE_EXPERIMENTAL_CODE=0 ${system} HAVE_EXTERNAL_XIPH_LIBS HAVE_MPEG HAVE_LRINT
              HAVE_LRINTF HAVE_GETTIMEOFDAY HAVE_GMTIME HAVE_SSIZE_T HAVE_FTRUNCATE HAVE_UNISTD_H HAVE_STDINT_H
              HAVE_INTTYPES_H HAVE_STDBOOL_H HAVE_SYS_TIME_H HAVE_SYS_TYPES_H HAVE_DECL_S_IRGRP
              [[PACKAGE_NAME="libsndfile"]] [[PACKAGE_VERSION=""]])
library(sndfile IN libsndfile/src FILES *.c G72x/*.c GSM610/*.c HEADERS ../include/sndfile.h INCLUDE .
        DEFINE FLAC__NO_DLL EXCEPT "${others}|alac|new|test_[a-z_0-9]*|g72x_test|ogg_opus|mpeg_l3_encode")
licence(libsndfile AUTHORS COPYING src/GSM610/COPYRIGHT)
