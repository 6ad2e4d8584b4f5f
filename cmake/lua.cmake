# Lua 5.4 under any of the names that systems give it. Another version has another C API, and plays other games.
foreach(name lua5.4 lua-5.4 lua54 lua)
  pkg_check_modules(LUA QUIET IMPORTED_TARGET "${name}>=5.4" "${name}<5.5")
  if(LUA_FOUND AND WIN32) # A DLL would keep to Microsoft's pow, in place of base/power.c.
    list(GET LUA_LIBRARIES 0 library)
    find_library(LUA_ARCHIVE lib${library}.a HINTS ${LUA_LIBRARY_DIRS} REQUIRED)
    set_target_properties(PkgConfig::LUA PROPERTIES INTERFACE_LINK_LIBRARIES ${LUA_ARCHIVE})
  endif()
  if(LUA_FOUND)
    return()
  endif()
endforeach()
message(FATAL_ERROR "Rubble needs Lua 5.4, and no other version will do. Install liblua5.4-dev (Debian, Ubuntu), "
                    "lua54 (Arch), lua@5.4 (Homebrew) or your system's package of Lua 5.4 with its headers.")
