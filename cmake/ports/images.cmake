# libpng, and the decoder of libjpeg-turbo.
configure_file(${SOURCES}/libpng/scripts/pnglibconf.h.prebuilt ${SOURCES}/libpng/pnglibconf.h COPYONLY)
library(png IN libpng FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h pnglibconf.h)
licence(libpng LICENSE)

config_header(libjpeg-turbo/jconfig.h JPEG_LIB_VERSION=62 BITS_IN_JSAMPLE=8 D_ARITH_CODING_SUPPORTED
              MEM_SRCDST_SUPPORTED)
config_header(libjpeg-turbo/jconfigint.h [[BUILD=""]] [[VERSION=""]] [[PACKAGE_NAME="libjpeg-turbo"]] INLINE=inline
              THREAD_LOCAL= FALLTHROUGH= SIZEOF_SIZE_T=${CMAKE_SIZEOF_VOID_P})
configure_file(${SOURCES}/libjpeg-turbo/jversion.h.in ${SOURCES}/libjpeg-turbo/jversion.h)
library(jpeg IN libjpeg-turbo HEADERS jpeglib.h jconfig.h jmorecfg.h jerror.h
        FILES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jmemmgr.c jmemnobs.c jsimd_none.c jutils.c
        EXCEPT "jd(col|mrg)(ext|565)|jdata...-tj")
licence(libjpeg-turbo LICENSE.md README.ijg)
