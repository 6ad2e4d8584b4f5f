/* The figures of a run. */
#pragma once

#include "game/bind/bind.h"

enum { MAX_FIGURES = 32, MAX_FIGURE_BYTES = 1000 };

void figures_bind(lua_State *L, int mod);
void figure_write(const Figure *figure, Bytes *out);
void figure_read(Figures *figures, Reader *in);
void figures_free(Figures *figures);
