#include "sim/field.h"

Vec2 field_offset(Field field, Vec2 from, Vec2 to) { return field_shortest(&field, vec2_sub(to, from)); }

Vec2 field_wrap(Field field, Vec2 point) {
    if (field.edges != EDGES_WRAP) return point;
    return (Vec2){wrap_coordinate(point.x, field.size.x), wrap_coordinate(point.y, field.size.y)};
}

Images images_along(Field field, Path path, Vec2 reach, int most_laps) {
    static const ImageRange NONE = {.last_row = -1};
    Images images = {.field = field, .path = path, .visited = NONE};
    if (field.edges != EDGES_WRAP) return images;
    double laps_a_time = MAX_OF(fabs(path.motion.x) / field.size.x, fabs(path.motion.y) / field.size.y);
    images.range = NONE;
    images.lap_time = 1 / MAX_OF(laps_a_time, 1e-30);
    images.lap_count = most_laps;
    images.reach =
        (Vec2){MIN_OF(reach.x / field.size.x, FARTHEST_IMAGE), MIN_OF(reach.y / field.size.y, FARTHEST_IMAGE)};
    return images;
}

static bool begin_lap(Images *images, double until) {
    double start = images->lap * images->lap_time, end = MIN_OF(start + images->lap_time, until);
    if (images->lap == images->lap_count || start > until) return false;
    images->lap++;
    Path path = images->path;
    Vec2 size = images->field.size, reach = vec2_add(images->reach, (Vec2){1e-9, 1e-9});
    Box box = box_between(vec2_along(path.offset, path.motion, start), vec2_along(path.offset, path.motion, end));
    images->visited = images->range;
    images->range = (ImageRange){(int)ceil(-reach.x - box.high.x / size.x), (int)floor(reach.x - box.low.x / size.x),
                                 (int)ceil(-reach.y - box.high.y / size.y), (int)floor(reach.y - box.low.y / size.y)};
    images->column = images->range.first_column;
    images->row = images->range.first_row;
    return true;
}

static bool range_has(ImageRange range, int column, int row) {
    return column >= range.first_column && column <= range.last_column && row >= range.first_row &&
           row <= range.last_row;
}

bool images_next(Images *images, double until, Path *image) {
    while (images->row <= images->range.last_row || begin_lap(images, until)) {
        int column = images->column++, row = images->row;
        if (column >= images->range.last_column) {
            images->column = images->range.first_column;
            images->row++;
        }
        if (!range_has(images->range, column, row) || range_has(images->visited, column, row)) continue;
        images->shift = (Vec2){column * images->field.size.x, row * images->field.size.y};
        *image = (Path){vec2_add(images->path.offset, images->shift), images->path.motion};
        return true;
    }
    return false;
}
