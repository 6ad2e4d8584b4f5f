/* On a field that wraps, each body repeats without end. These are its copies. */
#pragma once

#include "sim/queries.h"
#include "sim/shapes/outline.h"

static inline double wrap_coordinate(double value, double size) {
    if (value >= 0 && value < size) return value;
    value = fmod(value, size);
    value += value < 0 ? size : 0;
    return value < size ? value : 0;
}

static inline double shortest_difference(double difference, double size) {
    if (fabs(difference) <= size / 2) return difference;
    if (fabs(difference) > size) difference = fmod(difference, size);
    return fabs(difference) <= size / 2 ? difference : difference - copysign(size, difference);
}

static inline Vec2 field_shortest(const Field *field, Vec2 offset) {
    bool wraps = field->edges == EDGES_WRAP;
    double x = wraps ? shortest_difference(offset.x, field->size.x) : offset.x;
    double y = wraps ? shortest_difference(offset.y, field->size.y) : offset.y;
    return (Vec2){x, y};
}

/* To bound the work, a body is taken to reach at most this many fields from its origin. */
enum { FARTHEST_COPY = 8 };

typedef struct {
    int first_column, last_column, first_row, last_row;
} CopyRange;

/* Visits the copies of a path that pass within `reach` of the origin on both axes, earliest lap first. */
typedef struct {
    Field field;
    Path path;
    Vec2 reach;
    double lap_time;
    int lap, lap_count;
    CopyRange range, visited; /* This lap's, and the last one's. */
    int column, row;
    Vec2 shift; /* From the path to the copy last given. */
} Copies;

/* The path starts within one field of the origin, and is followed for at most `most_laps` crossings of the field. */
Copies copies_along(Field field, Path path, Vec2 reach, int most_laps);
bool copies_next(Copies *copies, double until, Path *copy); /* Passes over those that come near only after `until`. */
