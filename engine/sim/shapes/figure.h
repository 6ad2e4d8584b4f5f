/* A shape of any kind, turned and scaled about its origin. In each test `b` lies at `offset` from `a`. */
#pragma once

#include "sim/collision/contacts.h"
#include "sim/shapes/outline.h"
#include "sim/shapes/shape.h"

typedef struct {
    Outline outline;  /* For a mask, a circle around it. */
    const Mask *mask; /* Or NULL. */
    Vec2 axis;        /* Where the shape's (1, 0) went. */
    double scale;
    double inner; /* A disc of this radius around the origin lies inside, or it is 0. */
} Figure;

/* Room for a figure's vertices. It remembers them, since one large body is often tested against many in a row. */
typedef struct {
    Figure figure;
    uint64_t serial;
    double angle;
    Box runs[SHAPE_MAX_VERTICES / EDGES_IN_RUN];
    Vec2 points[SHAPE_MAX_VERTICES];
} CachedFigure;

enum { CACHED_FIGURES = 8 };
typedef struct {
    CachedFigure figures[CACHED_FIGURES];
} FigureCache;

/* Valid until the cache's next use. No shape gives a point. */
const Figure *figure_place(FigureCache *cache, const Shape *shape, double angle, double scale);
static inline Figure figure_circle(double radius) { return (Figure){.outline.radius = radius}; }

bool figures_touch(const Figure *a, const Figure *b, Vec2 offset);
/* For figures that start apart. If they meet before impact->time, replaces the impact and returns true. */
bool figures_meet(const Figure *a, const Figure *b, Path path, Impact *impact);
/* For figures that touch: a short way out. Moving b past `depth` along the normal frees it, however concave they are.
 */
Hit figures_overlap(const Figure *a, const Figure *b, Vec2 offset);
