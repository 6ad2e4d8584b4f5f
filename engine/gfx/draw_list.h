/* What one frame shows. Commands are drawn by layer, and within a layer in the order given.
 * Any numbers are safe: what is not finite is not drawn. Arguments are copied unless said to be borrowed, which
 * means that they must stay as they are until the list has been rendered for the last time. */
#pragma once

#include "gfx/lens.h"
#include "gfx/text.h"
#include "gfx/types.h"

enum {
    LAYER_HUD = 100, /* Layers from here up do not shake, pass through no lens, and can be left out. */
    DRAW_MAX_COMMANDS = 1 << 19,
    DRAW_MAX_POINTS = 1 << 22, /* In all. A byte of text counts as a point; particles do not count. */
};

typedef struct DrawList DrawList;

typedef struct {
    Vec2 size;        /* The view runs from (0, 0) to here, and everything is clipped to it. */
    bool wraps;       /* Whether commands that ask for it show across the edges. */
    Color background; /* May be translucent or 0, for a list that goes over another. */
    Vec2 shake;       /* Moves the layers below the HUD. */
    Color flash;      /* Laid over the layers below the HUD, by its alpha. */
    /* Each shows the layers below the HUD, over the lenses before it. With none, the view is the field. */
    Lens lenses[MAX_LENSES];
    int lens_count;
    Vec2 field_size; /* With lenses. */
} Backdrop;

typedef enum { BLEND_ALPHA, BLEND_ADD } Blend;

typedef struct {
    Transform transform;
    Color color;
    const Color *colors; /* NULL, or one for each point, which then replace `color`. */
    double width;        /* Of lines and dots, in field units: `transform` does not scale it. */
    int layer;
    Blend blend;
    bool wrap;
    bool fixed;       /* It is in view units even below the HUD. */
    const Rect *clip; /* NULL, or in field units: `transform` does not move it. */
} Pen;

static inline Pen pen_of(Color color) { return (Pen){.transform = {.axis = {1, 0}}, .color = color, .width = 1.5}; }

DrawList *draw_list_create(void);
void draw_list_destroy(DrawList *list);
void draw_list_clear(DrawList *list);         /* Drops the commands and zeroes the backdrop. Keeps its memory. */
Backdrop *draw_list_backdrop(DrawList *list); /* To read or change, at any time before rendering. */
bool draw_list_full(const DrawList *list);    /* Whether a command was dropped for a limit since the last clear. */
size_t draw_list_count(const DrawList *list);

/* Lines have round ends and joins. They, dots and sprites are drawn at most 131,072 pixels wide. */
void draw_line(DrawList *list, const Pen *pen, Vec2 from, Vec2 to);
void draw_path(DrawList *list, const Pen *pen, const Vec2 *points, size_t count);
void draw_outline(DrawList *list, const Pen *pen, const Vec2 *points, size_t count); /* Closed. */
void draw_outline_borrowed(DrawList *list, const Pen *pen, const Vec2 *points, size_t count);
void draw_fill(DrawList *list, const Pen *pen, const Vec2 *points, size_t count); /* Concave too, either winding. */
void draw_dots(DrawList *list, const Pen *pen, const Vec2 *points, size_t count);

/* These ignore `pen->colors`. */
void draw_circle(DrawList *list, const Pen *pen, Vec2 center, double radius);
void draw_disc(DrawList *list, const Pen *pen, Vec2 center, double radius);
void draw_arc(DrawList *list, const Pen *pen, Vec2 center, double radius, double from, double to);
void draw_box(DrawList *list, const Pen *pen, Rect box); /* Filled. */
/* `at` is the top of the capitals. A `pen->width` of 0 picks a weight to suit the size. */
void draw_text(DrawList *list, const Pen *pen, const char *text, size_t length, Vec2 at, TextStyle style);
/* About its middle, a pixel to a unit, tinted by `pen->color`. The pixels are borrowed. */
void draw_image(DrawList *list, const Pen *pen, const Image *image, Vec2 center, bool smooth);

typedef enum { SPRITE_DOT, SPRITE_STREAK, SPRITE_PUFF, SPRITE_RING } SpriteShape;

/* The arrays are borrowed, and are in field units: `pen->transform` is ignored. */
typedef struct {
    SpriteShape shape;
    size_t count;
    const float *x, *y;
    const float *vx, *vy; /* Streaks only: from each one's tail to its place. */
    const float *size;    /* Across; a streak's thickness. NULL for `pen->width`, which is also a ring's line. */
    const Color *color;   /* NULL for `pen->color`. */
} SpriteBatch;
void draw_sprites(DrawList *list, const Pen *pen, const SpriteBatch *batch);
