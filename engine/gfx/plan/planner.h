/* What the parts of the planner share. Lengths are in pixels. */
#pragma once

#include "base/sort.h"
#include "gfx/commands.h"
#include "gfx/font/glyph_cache.h"
#include "gfx/plan/plan.h"

/* Work is counted in the time that it takes to blend one pixel. */
enum { COST_POINT = 32, COST_SEGMENT = 64, COST_SPRITE = 96, COST_MARK = 192, COST_ROW = 16 };

enum { MOST_REPEATS = 3 }; /* Of a wrapping field, along each axis. */

#define FARTHEST 1e100        /* Products of such numbers are still finite. */
#define WIDEST_RADIUS 65536.0 /* Of lines: beyond it, floats lose the edge. */

typedef struct {
    double left, top, right, bottom;
} Bounds;

typedef struct {
    Vec2 origin, across, down;
} Mapping;

typedef struct {
    Vec2 offsets[MOST_REPEATS * MOST_REPEATS];
    int count;
} Copies;

typedef struct {
    Area items[MOST_REPEATS * MOST_REPEATS];
    int count;
} Areas;

/* How the units of a command come to be pixels. */
typedef struct {
    Mapping mapping;  /* Shake included. */
    double scale;     /* Pixels to a unit. */
    double thinnest;  /* The pixels that a line keeps, however far the lens zooms out. */
    Area area;        /* Nothing shows outside it. */
    const Lens *lens; /* NULL where units are the view's. */
    bool wraps;
    bool repeats; /* The lens is so wide that a thing may show twice, each time whole. */
} Sight;

struct Planner {
    MonoFont *mono;
    GlyphCache glyphs;
    Keys order, spare_order;
    ARRAY(Vec2) points;
    ARRAY(Sprite) loose_sprites;
    ARRAY(uint32_t) band_sizes;

    const Shot *shot;
    Marks *marks;
    double budget;
    bool left_out;

    const DrawCommand *command;
    const Sight *sight;
    double scale;    /* The sight's. */
    Mapping mapping; /* From the command's own units. */
    Area clip;
    bool wraps;
};

static inline Vec2 mapped_step(const Mapping *mapping, Vec2 step) {
    return vec2_add(vec2_scale(mapping->across, step.x), vec2_scale(mapping->down, step.y));
}

static inline Vec2 mapped(const Mapping *mapping, Vec2 point) {
    return vec2_add(mapping->origin, mapped_step(mapping, point));
}

static inline Bounds bounds_at(Vec2 point) { return (Bounds){point.x, point.y, point.x, point.y}; }
static inline Bounds bounds_of_area(Area area) { return (Bounds){area.left, area.top, area.right, area.bottom}; }

static inline Bounds bounds_with(Bounds bounds, Vec2 point) {
    return (Bounds){MIN_OF(bounds.left, point.x), MIN_OF(bounds.top, point.y), MAX_OF(bounds.right, point.x),
                    MAX_OF(bounds.bottom, point.y)};
}

static inline Bounds bounds_grown(Bounds bounds, double margin) {
    return (Bounds){bounds.left - margin, bounds.top - margin, bounds.right + margin, bounds.bottom + margin};
}

static inline Bounds bounds_moved(Bounds bounds, Vec2 by) {
    return (Bounds){bounds.left + by.x, bounds.top + by.y, bounds.right + by.x, bounds.bottom + by.y};
}

static inline bool bounds_inside(Bounds inner, Bounds outer) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline bool bounds_meet(Bounds a, Bounds b) {
    return a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
}

/* The pixels of `clip` that `bounds` touches. */
static inline Area area_touched(Bounds bounds, Area clip) {
    return (Area){(int)clamp(bounds.left, clip.left, clip.right), (int)clamp(bounds.top, clip.top, clip.bottom),
                  clip.right - (int)clamp(clip.right - bounds.right, 0, clip.right - clip.left),
                  clip.bottom - (int)clamp(clip.bottom - bounds.bottom, 0, clip.bottom - clip.top)};
}

static inline double area_cost(Area area) {
    return (double)(area.right - area.left + COST_ROW) * (area.bottom - area.top);
}

/* False once the list has used up its share. */
static inline bool spend(Planner *planner, double cost) { return (planner->budget -= cost) >= 0; }

/* Whether the command in hand is stretched or mirrored. */
static inline bool is_skewed(const Planner *planner) { return planner->command->skew != NO_INDEX; }

static inline double line_radius(const Planner *planner) {
    double width = planner->command->width;
    return MIN_OF(MAX_OF(width * planner->scale, MIN_OF(width, 1) * planner->sight->thinnest) / 2, WIDEST_RADIUS);
}

/* How far from its middle a line of this radius colours pixels. */
static inline double line_reach(double radius) { return MAX_OF(radius, 0.5) + 0.5; }

/* sights.c */
Sight sight_of_view(const Shot *shot, bool shakes);
Sight sight_through(const Shot *shot, const Lens *lens);
Bounds bounds_of_box(const Mapping *mapping, Bounds box);
Copies plan_copies(const Planner *planner, Bounds bounds); /* None if it is out of sight or not finite. */
Areas plan_clips(const Planner *planner, Rect clip);       /* Through a lens, a clip wraps with what it holds. */

Mark plan_mark(const Planner *planner, MarkKind kind, Area area);
void plan_add(Planner *planner, const Mark *mark, double cost);

/* A stroke's segments are added between its beginning and its end. `bounds` holds their ends. */
Mark stroke_begin(Planner *planner, Bounds bounds, double radius);
void stroke_segment(Planner *planner, const Mark *mark, Vec2 from, Vec2 to, const Color *two_colors);
void stroke_end(Planner *planner, Mark *mark);

/* Likewise a fill's edges, which must make closed loops. */
Mark fill_begin(Planner *planner, Bounds bounds);
void fill_edge(Planner *planner, Bounds box, Vec2 from, Vec2 to); /* `box` is the mark's area. */
void fill_end(Planner *planner, Mark *mark);

void plan_polyline(Planner *planner);
void plan_round(Planner *planner);
void plan_tint(Planner *planner, Area area, Color color);
void plan_sprites(Planner *planner);
void plan_dots(Planner *planner);
void plan_lone_sprite(Planner *planner, MarkKind kind, Vec2 center, double radius);
void plan_text(Planner *planner);
/* `mapping` is from sizes, and `rows` is as for typeface_trace. */
void plan_glyph(Planner *planner, const Typeface *typeface, uint32_t glyph, uint8_t rows, const Mapping *mapping,
                float emission);
void plan_image(Planner *planner);
void plan_picture(Planner *planner, const Image *image, const Mapping *mapping, bool smooth, float emission);
