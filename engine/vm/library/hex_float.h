/* printf's %a as glibc writes it. Other C libraries choose other digits for the same number, or have no %a. */
#pragma once

#include <stdbool.h>

enum { HEX_FLOAT_ROOM = 128 };

/* `spec` follows the %, and ends at its letter: capitals for an A. False if it is not one that Lua allows. */
bool hex_float_text(const char *spec, double number, char text[HEX_FLOAT_ROOM]);
