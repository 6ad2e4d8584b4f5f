#include "gfx/plan/planner.h"

enum { MOST_SAMPLES = 4, COST_SAMPLE = 10 };

static bool lies_on_pixels(const Mapping *mapping) {
    return mapping->across.x == 1 && mapping->across.y == 0 && mapping->down.x == 0 && mapping->down.y == 1 &&
           mapping->origin.x == floor(mapping->origin.x) && mapping->origin.y == floor(mapping->origin.y);
}

/* How thick the image's columns and rows are, given the area of one of its pixels. */
static Vec2 magnification_of(const Planner *planner, const Mapping *mapping, double area) {
    if (!is_skewed(planner)) return (Vec2){sqrt(area), sqrt(area)};
    return (Vec2){area / vec2_length(mapping->down), area / vec2_length(mapping->across)};
}

static bool is_drawable(double magnification) { return magnification > 1e-5 && magnification < 1e30; }

/* `mapping` is from the image's pixels, counted from its corner. */
void plan_picture(Planner *planner, const Image *image, const Mapping *mapping, bool smooth, float emission) {
    double determinant = vec2_cross(mapping->across, mapping->down);
    Vec2 magnification = magnification_of(planner, mapping, fabs(determinant));
    if (!is_drawable(magnification.x) || !is_drawable(magnification.y)) return;
    bool exact = lies_on_pixels(mapping);
    Bounds bounds = bounds_of_box(mapping, (Bounds){0, 0, image->width, image->height});
    Mark mark = plan_mark(planner, MARK_PICTURE, area_touched(bounds_grown(bounds, exact ? 0 : 0.5), planner->clip));
    if (area_empty(mark.area)) return;
    ImageMark picture = {
        .image = *image,
        .across = vec2_scale((Vec2){mapping->down.y, -mapping->across.y}, 1 / determinant),
        .down = vec2_scale((Vec2){-mapping->down.x, mapping->across.x}, 1 / determinant),
        .columns = {(float)magnification.x, smooth ? 1 : (float)clamp(magnification.x, 1, 1e6)},
        .rows = {(float)magnification.y, smooth ? 1 : (float)clamp(magnification.y, 1, 1e6)},
        .samples = exact ? 0 : (int)clamp(1 / MIN_OF(magnification.x, magnification.y) + 0.6, 1, MOST_SAMPLES),
    };
    Vec2 corner = vec2_sub((Vec2){mark.area.left, mark.area.top}, mapping->origin);
    picture.origin = mapped(&(Mapping){.across = picture.across, .down = picture.down}, corner);
    mark.emission = emission;
    mark.first = (uint32_t)planner->marks->pictures.count;
    mark.count = 1;
    ARRAY_PUSH(planner->marks->pictures, picture);
    plan_add(planner, &mark, area_cost(mark.area) * (3 + COST_SAMPLE * picture.samples * picture.samples));
}

void plan_image(Planner *planner) {
    const Image *image = &planner->command->picture.image;
    Mapping mapping = planner->mapping;
    Vec2 corner = mapping.origin = mapped(&mapping, (Vec2){-image->width / 2.0, -image->height / 2.0});
    Bounds bounds = bounds_of_box(&mapping, (Bounds){0, 0, image->width, image->height});
    Copies copies = plan_copies(planner, bounds_grown(bounds, 0.5));
    for (int i = 0; i < copies.count; i++) {
        mapping.origin = vec2_add(corner, copies.offsets[i]);
        plan_picture(planner, image, &mapping, planner->command->picture.smooth, 0);
    }
}
