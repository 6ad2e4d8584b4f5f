/* What draw lists become: marks, in pixels, already sorted, wrapped and clipped, and filed under the bands of rows
 * that they touch. A band can then be painted by any thread, and stays in its cache meanwhile.
 *
 * Until the frame is finished, the top byte of a pixel is not alpha but how much of its light should glow. */
#pragma once

#include "base/memory.h"
#include "gfx/draw_list.h"

enum { BAND_ROWS = 32 };

typedef struct {
    int left, top, right, bottom; /* Whole pixels, the last two not included. */
} Area;

typedef struct {
    float x0, y0, x1, y1;
} Segment;

typedef struct {
    float x, y;
    Color color;
} Corner;

typedef struct {
    float x, y, radius;
    Color color;
    float tail_x, tail_y; /* From a streak's head. */
} Sprite;

typedef struct {
    Image image;
    Vec2 origin, across, down; /* Where the corner of the mark's area is in the image, and a pixel's step there. */
    struct {
        float magnification, sharpness;
    } columns, rows; /* They differ in a stretched image. */
    int samples;     /* Along each side of a pixel; 0 when the image lies pixel for pixel on the surface. */
} ImageMark;

typedef enum {
    MARK_DOTS = SPRITE_DOT, /* These four are `count` sprites. */
    MARK_STREAKS = SPRITE_STREAK,
    MARK_PUFFS = SPRITE_PUFF,
    MARK_RINGS = SPRITE_RING,
    MARK_STROKE,  /* `count` segments. If shaded, there are two corners for each. */
    MARK_FILL,    /* `count` segments, all inside the area. If shaded, the corners are those of the whole polygon. */
    MARK_PICTURE, /* One picture. */
} MarkKind;

typedef struct {
    Area area; /* Nothing outside it is touched. */
    MarkKind kind;
    Blend blend;
    Color color;
    float emission; /* 0 to 1: how much it glows. */
    float radius;   /* Half the width of a stroke, or of a ring's line. */
    uint32_t first, count;
    uint32_t first_corner, corner_count; /* None unless shaded. */
} Mark;

typedef struct {
    ARRAY(Mark) marks;
    ARRAY(Segment) segments;
    ARRAY(Corner) corners;
    ARRAY(Sprite) sprites;
    ARRAY(ImageMark) pictures;
    ARRAY(uint32_t) filed;       /* Indices of marks, band after band. */
    ARRAY(uint32_t) band_starts; /* Into `filed`, with one more for the end. */
    float broad;                 /* Things thicker than this glow less, or they would wash out. */
} Marks;

static inline int band_count(int rows) { return (rows + BAND_ROWS - 1) / BAND_ROWS; }
static inline bool area_empty(Area area) { return area.left >= area.right || area.top >= area.bottom; }

static inline Area area_overlap(Area a, Area b) {
    return (Area){MAX_OF(a.left, b.left), MAX_OF(a.top, b.top), MIN_OF(a.right, b.right), MIN_OF(a.bottom, b.bottom)};
}

static inline float emission_of(const Marks *marks, float thickness) {
    float share = thickness > marks->broad ? marks->broad / thickness : 1;
    return share * share;
}

static inline uint32_t *surface_row(const Surface *surface, int y) {
    return (uint32_t *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}
