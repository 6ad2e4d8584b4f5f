/* The `draw` table of one Lua state: it checks calls and adds them to a draw list. It knows nothing of games. */
#pragma once

#include "gfx/draw_list.h"
#include "vm/vm.h"

enum { CANVAS_MAX_DEPTH = 64, CANVAS_MAX_POINTS = 65536, CANVAS_DEFAULT_LAYER = 10 };
enum { CANVAS_MAX_KERNED_BYTES = 65536 }; /* Of one text in a mod's font, which is slower to measure. */

typedef struct Canvas Canvas;

typedef struct {
    /* Optional: runs before each call that draws, and raises if this is no time to draw. */
    void (*guard)(lua_State *L, const char *what);
    /* Optional: the font that `owner` means by the name on top of the stack, or NULL for the stroke font. Raises. */
    const Typeface *(*check_font)(lua_State *L, int owner, const char *what);
} CanvasSetup;

Canvas *canvas_create(CanvasSetup setup);
void canvas_destroy(Canvas *canvas); /* Accepts NULL. No Lua may run in its state afterwards. */

/* Pushes a new table of every drawing function but `image` and `shape`. Raises. */
void canvas_push_functions(lua_State *L, Canvas *canvas);
void canvas_push_functions_for(lua_State *L, Canvas *canvas, int owner); /* Who is passed on to `check_font`. */

/* Later calls add to `list`, which is not cleared. With NULL, as at first, all but draw.measure are errors. */
void canvas_target(Canvas *canvas, DrawList *list);
