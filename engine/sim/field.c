#include "sim/field.h"

Vec2 field_offset(Field field, Vec2 from, Vec2 to) {
    Vec2 offset = vec2_sub(to, from);
    if (field.edges != EDGES_WRAP) return offset;
    return (Vec2){shortest_difference(offset.x, field.size.x), shortest_difference(offset.y, field.size.y)};
}

Vec2 field_wrap(Field field, Vec2 point) {
    if (field.edges != EDGES_WRAP) return point;
    return (Vec2){wrap_coordinate(point.x, field.size.x), wrap_coordinate(point.y, field.size.y)};
}

Images images_along(Field field, Path path, Vec2 reach, int most_laps) {
    Images images = {.field = field, .path = path, .last_row = -1};
    if (field.edges != EDGES_WRAP) {
        images.last_row = 0;
        return images;
    }
    double laps_a_time = MAX_OF(fabs(path.motion.x) / field.size.x, fabs(path.motion.y) / field.size.y);
    images.lap_time = 1 / MAX_OF(laps_a_time, 1e-30);
    images.lap_count = most_laps;
    images.reach =
        (Vec2){MIN_OF(reach.x / field.size.x, FARTHEST_IMAGE), MIN_OF(reach.y / field.size.y, FARTHEST_IMAGE)};
    return images;
}

static void begin_lap(Images *images, double start, double end) {
    Path path = images->path;
    Vec2 size = images->field.size, reach = vec2_add(images->reach, (Vec2){1e-9, 1e-9});
    Box box = box_between(vec2_along(path.offset, path.motion, start), vec2_along(path.offset, path.motion, end));
    images->column = images->first_column = (int)ceil(-reach.x - box.high.x / size.x);
    images->last_column = (int)floor(reach.x - box.low.x / size.x);
    images->row = (int)ceil(-reach.y - box.high.y / size.y);
    images->last_row = (int)floor(reach.y - box.low.y / size.y);
    if (images->column > images->last_column) images->last_row = images->row - 1;
}

bool images_next(Images *images, double until, Path *image) {
    while (images->row > images->last_row) {
        double start = images->lap * images->lap_time;
        if (images->lap == images->lap_count || start > until) return false;
        begin_lap(images, start, MIN_OF(start + images->lap_time, until));
        images->lap++;
    }
    images->shift = (Vec2){images->column * images->field.size.x, images->row * images->field.size.y};
    *image = (Path){vec2_add(images->path.offset, images->shift), images->path.motion};
    if (images->column++ == images->last_column) {
        images->column = images->first_column;
        images->row++;
    }
    return true;
}
