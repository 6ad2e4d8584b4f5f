# Lua, made to play the same games as on the desktop. Its `^` calls `pow`, which the engine supplies.

# `..` must not show the sign of a NaN, which depends on the processor.
edit(lua/src/luaconf.h "l_sprintf\\(\\(s\\), sz, LUA_NUMBER_FMT,"
     "l_sprintf((s), sz, (n) != (n) ? \"nan\" : LUA_NUMBER_FMT,")

if(EMSCRIPTEN)
  # Sizes have 32 bits, and a position or a packed length beyond them must not wrap round.
  edit(lua/src/lstrlib.c "(if \\(pos > 0\\)\n +return )" "\\1pos > (lua_Integer)len ? len + 2 : ")
  edit(lua/src/lstrlib.c "size_t len = \\(size_t\\)unpackint" "lua_Unsigned len = (lua_Unsigned)unpackint")
  # musl's strtod rounds hexadecimal wrongly where a subnormal has 31 bits.
  edit(lua/src/luaconf.h "(#define lua_strx2number\\(s,p\\))[^\n]+" "\\1 ((lua_Number)strtold(s, p))")
endif()

# With no signals or threads, Lua itself must look up from an endless loop: at each jump, loop and call.
if(EMSCRIPTEN)
  edit(lua/src/lvm.c "#include \"lvm.h\"" [[\0
extern int watchdog_fuel;
void watchdog_poll(void);
#define POLL() (l_unlikely(--watchdog_fuel < 0) ? watchdog_poll() : (void)0)]])
  edit(lua/src/lvm.c "{ pc \\+= GETARG_sJ\\(i\\) \\+ e;" "\\0 POLL();")
  edit(lua/src/lvm.c "updatetrap\\(ci\\);  /\\* allows a signal" "POLL(); \\0")
  edit(lua/src/lvm.c "\n startfunc:" "\\0 POLL();")
  edit(lua/src/lvm.c "ProtectNT\\(luaD_call\\(L, ra \\+ [34]" "POLL(); \\0")
endif()

# Lua takes Windows for C89, and would read and write hexadecimal floats in its own, rougher way.
if(WIN32)
  edit(lua/src/luaconf.h "#define LUA_USE_C89\t" "")
endif()

config_header(lua/src/lua5.4-deb-multiarch.h [[DEB_HOST_MULTIARCH=""]]) # Debian's luaconf.h includes it.
library(lua IN lua/src FILES *.c EXCEPT "luac?" DEFINE LUA_COMPAT_5_3
        HEADERS lua.h luaconf.h lualib.h lauxlib.h lua5.4-deb-multiarch.h)
target_compile_options(lua PRIVATE -O2)

# Its terms are the last comment of its header.
file(READ ${SOURCES}/lua/src/lua.h header)
string(REGEX MATCH "\\* Copyright \\(C\\)[^/]*(/or[^/]*)*SOFTWARE\\.\n" terms "${header}")
string(REGEX REPLACE "(^|\n)\\* ?" "\\1" terms "${terms}")
file(WRITE ${SOURCES}/lua/LICENSE "${terms}")
licence(lua LICENSE)
