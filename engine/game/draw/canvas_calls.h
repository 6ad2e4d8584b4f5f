/* The inside of a Canvas, for the drawing functions that a game adds to it. */
#pragma once

#include "game/draw/canvas.h"
#include "game/draw/style.h"

struct Canvas {
    CanvasSetup setup;
    DrawList *list;
    Placement placements[CANVAS_MAX_DEPTH + 1]; /* Set the first to place all that is drawn. */
    int depth;
    ARRAY(Vec2) points; /* Of the call in hand, as are the colours. */
    Colors colors;
};

static inline const Placement *canvas_placement(const Canvas *canvas) { return &canvas->placements[canvas->depth]; }

/* A call that draws begins and ends with these. They raise; the second returns 0, for the call to return. */
void canvas_begin_call(lua_State *L, const Canvas *canvas, const DrawCall *call);
int canvas_end_call(lua_State *L, const Canvas *canvas, const DrawCall *call);

/* Reads a style that turns and scales about `origin`. */
Style canvas_check_style(lua_State *L, Canvas *canvas, int index, const DrawCall *call, Vec2 origin);

/* The arguments at `index` and after it. `name` is the function's, as a literal. */
#define CHECK_POINT(L, index, name, x, y) check_point(L, index, name ": '" x "'", name ": '" y "'")
static inline Vec2 check_point(lua_State *L, int index, const char *x_name, const char *y_name) {
    double x = check_number(L, index, x_name, ANY_NUMBER);
    return (Vec2){x, check_number(L, index + 1, y_name, ANY_NUMBER)};
}
