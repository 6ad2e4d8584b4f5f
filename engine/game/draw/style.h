/* The options of a drawing call, and the pens that follow from them. */
#pragma once

#include "base/maths.h"
#include "gfx/draw_list.h"
#include "vm/values.h"

#define MOST_LAYER 1e6
#define MOST_SIZE 1e6        /* For speeds, lengths and scales, which particles multiply in single precision. */
#define NOT_NEGATIVE 0, 1e15 /* As `min, max`. */

extern const char *const BLEND_NAMES[], *const FONT_NAMES[];

static inline Color color_from_rgba(uint32_t rgba) { return rgba >> 8 | rgba << 24; }

typedef enum {
    STYLE_X,
    STYLE_Y,
    STYLE_ANGLE,
    STYLE_SCALE,
    STYLE_SCALE_X,
    STYLE_SCALE_Y,
    STYLE_ALPHA,
    STYLE_LAYER,
    STYLE_WRAP,
    STYLE_CAMERA,
    STYLE_COLOR,
    STYLE_COLORS,
    STYLE_FILL,
    STYLE_WIDTH,
    STYLE_BLEND,
    STYLE_SIZE,
    STYLE_ALIGN,
    STYLE_FONT,
    STYLE_WRAP_AT,
    STYLE_FRAME,
    STYLE_CLIP,
    STYLE_KEY_COUNT
} StyleKey;

#define STYLE_KEY_NAMES(before, after)                                                                                 \
    {                                                                                                                  \
        before "x" after, before "y" after, before "angle" after, before "scale" after, before "scale_x" after,        \
            before "scale_y" after, before "alpha" after, before "layer" after, before "wrap" after,                   \
            before "camera" after, before "color" after, before "colors" after, before "fill" after,                   \
            before "width" after, before "blend" after, before "size" after, before "align" after,                     \
            before "font" after, before "wrap_at" after, before "frame" after, before "clip" after                     \
    }

/* Sets of keys, a bit for each. */
enum {
    MOVING_KEYS = (1 << STYLE_ALPHA) - 1,
    PLACING_KEYS = (1 << STYLE_COLOR) - 1,
    POINTS_KEYS = (1 << STYLE_SIZE) - 1,
    FIGURE_KEYS = POINTS_KEYS & ~(1 << STYLE_COLORS),
    IMAGE_KEYS = FIGURE_KEYS | 1 << STYLE_FRAME,
    TEXT_KEYS = FIGURE_KEYS | 1 << STYLE_SIZE | 1 << STYLE_ALIGN | 1 << STYLE_FONT | 1 << STYLE_WRAP_AT,
};

/* A drawing function. What its errors call each field is joined by the compiler, so a right call formats nothing. */
typedef struct {
    const char *name, *style_name;
    unsigned keys;
    const char *field_names[STYLE_KEY_COUNT];
} DrawCall;
#define DRAW_CALL(name, style, keys)                                                                                   \
    { name, name ": " style, keys, STYLE_KEY_NAMES(name ": '", "'") }

typedef ARRAY(Color) Colors;

typedef struct {
    unsigned given; /* A set of keys. Of those with no default below, only these hold a value. */
    Vec2 offset;
    double angle, scale, alpha;
    Vec2 stretch;     /* `scale_x` and `scale_y` */
    int layer, frame; /* Frames count from 1. */
    bool wrap, camera;
    Color color, fill;
    bool fill_as_line; /* `fill = true` */
    Colors *colors;    /* Room for them, lent by the caller. */
    double width;
    Blend blend;
    TextStyle text;
    Rect clip;
} Style;

/* Defaults are copied from a constant, which is quicker than clearing a struct of this size. */
extern const Style PLAIN_STYLE;
static inline Style style_default(void) { return PLAIN_STYLE; }
static inline bool style_has(const Style *style, StyleKey key) { return style->given >> key & 1; }

/* Lays the table, colour string or nil at `index` over `style`. Raises. */
void style_read(lua_State *L, int index, const DrawCall *call, Style *style);
Rect check_rect(lua_State *L, const char *what);                                        /* The value on top. */
void check_colors(lua_State *L, int index, const char *what, Color *colors, int count); /* Of a checked list. */

/* What draw.with and an entity pass on to the calls inside them. */
typedef struct {
    Transform transform;
    double alpha;
    int layer;
    Blend blend;
    bool wrap_given, wrap;
    bool fixed; /* `camera = false` */
    bool clipped;
    Rect clip;
} Placement;

extern const Placement PLAIN_PLACEMENT;
static inline Placement placement_on(int layer) {
    Placement placement = PLAIN_PLACEMENT;
    placement.layer = layer;
    return placement;
}
static inline Transform transform_of(Vec2 position, double angle, double scale) {
    return (Transform){position, .axis = angle == 0 ? (Vec2){scale, 0} : vec2_scale(exact_turn(angle), scale)};
}
Placement placement_within(const Placement *outer, const Style *style);

typedef struct {
    Pen line, fill;
    bool lined, filled;
} Paint;

/* It points into `outer` and the style's colours, and fades those. */
Paint paint_of(const Placement *outer, const Style *style);
/* For what has no inside and outside to tell apart, such as text. */
static inline Pen *paint_single_pen(Paint *paint) {
    return paint->filled && !paint->lined ? &paint->fill : &paint->line;
}
void paint_circle(DrawList *list, const Paint *paint, double radius); /* About the origin. */
