#include "sim/field.h"

Vec2 field_offset(Field field, Vec2 from, Vec2 to) { return field_shortest(&field, vec2_sub(to, from)); }

Vec2 field_wrap(Field field, Vec2 point) {
    if (field.edges != EDGES_WRAP) return point;
    return (Vec2){wrap_coordinate(point.x, field.size.x), wrap_coordinate(point.y, field.size.y)};
}

Copies copies_along(Field field, Path path, Vec2 reach, int most_laps) {
    static const CopyRange NONE = {.last_row = -1};
    Copies copies = {.field = field, .path = path, .visited = NONE};
    if (field.edges != EDGES_WRAP) return copies;
    double laps_a_time = MAX_OF(fabs(path.motion.x) / field.size.x, fabs(path.motion.y) / field.size.y);
    copies.range = NONE;
    copies.lap_time = 1 / MAX_OF(laps_a_time, 1e-30);
    copies.lap_count = most_laps;
    copies.reach = (Vec2){MIN_OF(reach.x / field.size.x, FARTHEST_COPY), MIN_OF(reach.y / field.size.y, FARTHEST_COPY)};
    return copies;
}

static bool begin_lap(Copies *copies, double until) {
    double start = copies->lap * copies->lap_time, end = MIN_OF(start + copies->lap_time, until);
    if (copies->lap == copies->lap_count || start > until) return false;
    copies->lap++;
    Path path = copies->path;
    Vec2 size = copies->field.size, reach = vec2_add(copies->reach, (Vec2){1e-9, 1e-9});
    Box box = box_between(vec2_along(path.offset, path.motion, start), vec2_along(path.offset, path.motion, end));
    copies->visited = copies->range;
    copies->range = (CopyRange){(int)ceil(-reach.x - box.high.x / size.x), (int)floor(reach.x - box.low.x / size.x),
                                (int)ceil(-reach.y - box.high.y / size.y), (int)floor(reach.y - box.low.y / size.y)};
    copies->column = copies->range.first_column;
    copies->row = copies->range.first_row;
    return true;
}

static bool range_has(CopyRange range, int column, int row) {
    return column >= range.first_column && column <= range.last_column && row >= range.first_row &&
           row <= range.last_row;
}

bool copies_next(Copies *copies, double until, Path *copy) {
    while (copies->row <= copies->range.last_row || begin_lap(copies, until)) {
        int column = copies->column++, row = copies->row;
        if (column >= copies->range.last_column) {
            copies->column = copies->range.first_column;
            copies->row++;
        }
        if (!range_has(copies->range, column, row) || range_has(copies->visited, column, row)) continue;
        copies->shift = (Vec2){column * copies->field.size.x, row * copies->field.size.y};
        *copy = (Path){vec2_add(copies->path.offset, copies->shift), copies->path.motion};
        return true;
    }
    return false;
}
