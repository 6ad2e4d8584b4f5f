/* What shapes are made of, and the table that keeps one of each. */
#pragma once

#include "sim/shapes/sketch.h"
#include "sim/world.h"

enum { MASK_MAX_SIDE = 8192, MASK_MAX_LEVELS = 14 };

/* A quadtree. A cell of level n is 2^n pixels a side, and the top level has one cell. */
typedef enum { COVER_EMPTY, COVER_MIXED, COVER_SOLID } Cover;
typedef struct {
    int width, height, top_level;
    uint8_t *levels[MASK_MAX_LEVELS]; /* Level 0 has a bit for each pixel, the others a Cover for each cell. */
    ARRAY(Vec2) hull;                 /* Convex, around the solid pixels. */
} Mask;

struct Shape {
    Shape *next_in_bucket;
    uint64_t hash, serial; /* Unlike an address, a serial is never reused. */
    size_t references;
    uint32_t saved_as; /* Its number in the save being written, from 1. Otherwise 0. */
    double outer;
    double inner; /* A disc of this radius around the origin lies inside. Negative when there is none. */
    Mask *mask;
    ShapeKind kind;
    int count;
    SketchId sketch;
    Vec2 points[];
};

typedef struct {
    Shape **buckets;
    size_t bucket_count, count, vertices;
    uint64_t last_serial;
    Sketches sketches;
} ShapeTable;

void shape_table_free(ShapeTable *table);
Shape *shape_retain(Shape *shape); /* Accepts NULL. */
Shape *shape_mask_from_bits(World *world, const uint8_t *bits, int width, int height);

static inline size_t mask_byte_count(int width, int height) { return ((size_t)width * height + 7) / 8; }
Mask *mask_create(const uint8_t *bits, int width, int height);
void mask_destroy(Mask *mask);
Cover mask_cover(const Mask *mask, int level, int column, int row); /* Empty beyond the right and bottom sides. */
