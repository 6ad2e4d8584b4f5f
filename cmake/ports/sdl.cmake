# SDL, and SDL_ttf with FreeType. The engine paints its own pixels, so SDL needs only a way to show them.
set(folders . atomic audio audio/dummy cpuinfo events file haptic haptic/dummy hidapi joystick locale misc power render
            sensor sensor/dummy stdlib thread timer video)
if(EMSCRIPTEN)
  list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dummy locale/emscripten
                      misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
  edit(SDL2/include/SDL_config_emscripten.h
       "#define (SDL_AUDIO_DRIVER_DISK|SDL_VIDEO_(RENDER_OGL|OPENGL)_[A-Z0-9]+|HAVE_DLOPEN|HAVE_ICONV(_H)?) +1" "")
  edit(SDL2/include/SDL_config_emscripten.h "SDL_LOADSO_DLOPEN" "SDL_LOADSO_DUMMY")
  set(options SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1)
elseif(WIN32)
  list(APPEND folders */windows audio/directsound audio/disk audio/wasapi audio/winmm joystick/hidapi joystick/virtual
                      libm render/direct3d render/software video/dummy video/yuv2rgb)
  set(more_files thread/generic/SDL_syscond.c)
  edit(SDL2/include/SDL_config_windows.h
       "#define SDL_VIDEO_(RENDER_OGL|RENDER_D3D1|OPENGL|VULKAN)[A-Z0-9_]* +1" "")
  edit(SDL2/include/SDL_config_windows.h "#define HAVE_WINDOWS_GAMING_INPUT_H 1" "") # MinGW lacks it.
  edit(SDL2/src/dynapi/SDL_dynapi.h "#define SDL_DYNAMIC_API 1" "#define SDL_DYNAMIC_API 0")
  set(options HAVE_LIBC=1)
  licence(SDL2/src/hidapi LICENSE-orig.txt)
  licence(SDL2/src/video/yuv2rgb LICENSE)
endif()
list(TRANSFORM folders APPEND /*.c)
library(SDL2 IN SDL2/src FILES ${folders} ${more_files} EXCEPT "SDL_windows_main|hid" HEADERS ../include/*.h
        DEFINE ${options})
if(WIN32)
  target_compile_options(SDL2 PRIVATE -O2) # It stretches the picture where there is no GPU.
endif()
licence(SDL2 LICENSE.txt)

library(SDL2_ttf IN SDL2_ttf FILES SDL_ttf.c HEADERS SDL_ttf.h INCLUDE ../freetype/include DEFINE TTF_USE_SDF=0)
licence(SDL2_ttf LICENSE.txt)

# Only TrueType and CFF outlines, lightly hinted.
set(config freetype/include/freetype/config)
file(STRINGS ${SOURCES}/${config}/ftmodule.h modules REGEX "autofit_|tt_driver|cff_driver|psaux_|psnames_|sfnt_|ft_smooth")
list(JOIN modules "\n" modules)
file(WRITE ${SOURCES}/${config}/ftmodule.h "${modules}\n")
edit(${config}/ftoption.h "#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|SVG|MAC_FONTS|ADOBE_GLYPH_LIST)\n" "")
edit(${config}/ftoption.h "#define TT_CONFIG_OPTION_(GX_VAR_SUPPORT|BDF|COLOR_LAYERS)\n" "")
library(freetype IN freetype/src HEADERS ../include/* INCLUDE ../include DEFINE FT2_BUILD_LIBRARY
        FILES base/ftbase.c base/ftsystem.c base/ftinit.c base/ftdebug.c base/ftglyph.c base/ftstroke.c base/ftbitmap.c
              base/ftmm.c autofit/autofit.c truetype/truetype.c cff/cff.c psaux/psaux.c psnames/psnames.c sfnt/sfnt.c
              smooth/smooth.c)
licence(freetype docs/FTL.TXT)
