/* The `draw` table of one Lua state: it checks calls and adds them to a draw list. It knows nothing of games. */
#pragma once

#include "gfx/draw_list.h"
#include "vm/vm.h"

enum { CANVAS_MAX_DEPTH = 64, CANVAS_MAX_POINTS = 65536, CANVAS_DEFAULT_LAYER = 10 };

typedef struct Canvas Canvas;

typedef struct {
    /* Optional: runs before each call that draws, and raises if this is no time to draw. */
    void (*guard)(lua_State *L, const char *what);
} CanvasSetup;

Canvas *canvas_create(CanvasSetup setup);
void canvas_destroy(Canvas *canvas); /* Accepts NULL. No Lua may run in its state afterwards. */

/* Pushes a new table of every drawing function but `image` and `shape`. Raises. */
void canvas_push_functions(lua_State *L, Canvas *canvas);

/* Later calls add to `list`, which is not cleared. With NULL, as at first, all but draw.measure are errors. */
void canvas_target(Canvas *canvas, DrawList *list);
