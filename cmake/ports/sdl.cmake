# SDL, and SDL_ttf with FreeType. The engine paints its own pixels, so SDL needs no renderer and no fast blitters.
set(folders . atomic audio audio/dummy cpuinfo events file haptic haptic/dummy hidapi joystick locale misc power render
            sensor sensor/dummy stdlib thread timer video)
if(EMSCRIPTEN)
  list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dummy locale/emscripten
                      misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
  edit(SDL2/include/SDL_config_emscripten.h
       "#define (SDL_AUDIO_DRIVER_DISK|SDL_VIDEO_(RENDER_OGL|OPENGL)_[A-Z0-9]+|HAVE_DLOPEN|HAVE_ICONV(_H)?) +1" "")
  edit(SDL2/include/SDL_config_emscripten.h "SDL_LOADSO_DLOPEN" "SDL_LOADSO_DUMMY")
endif()
list(TRANSFORM folders APPEND /*.c)
library(SDL2 IN SDL2/src FILES ${folders} HEADERS ../include/*.h DEFINE SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1)
licence(SDL2 LICENSE.txt)

library(SDL2_ttf IN SDL2_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h INCLUDE ../freetype/include DEFINE TTF_USE_SDF=0)
licence(SDL2_ttf LICENSE.txt)

# Only TrueType outlines, lightly hinted.
set(config freetype/include/freetype/config)
file(STRINGS ${SOURCES}/${config}/ftmodule.h modules REGEX "autofit_|tt_driver|sfnt_|ft_smooth")
list(JOIN modules "\n" modules)
file(WRITE ${SOURCES}/${config}/ftmodule.h "${modules}\n")
edit(${config}/ftoption.h "#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|SVG|MAC_FONTS|POSTSCRIPT_NAMES)\n" "")
edit(${config}/ftoption.h "#define TT_CONFIG_OPTION_(GX_VAR_SUPPORT|BDF|COLOR_LAYERS|POSTSCRIPT_NAMES)\n" "")
library(freetype IN freetype/src INCLUDE ../include DEFINE FT2_BUILD_LIBRARY
        FILES base/ftbase.c base/ftsystem.c base/ftinit.c base/ftdebug.c base/ftglyph.c base/ftstroke.c base/ftbitmap.c
              base/ftmm.c autofit/autofit.c truetype/truetype.c sfnt/sfnt.c smooth/smooth.c)
licence(freetype docs/FTL.TXT)
