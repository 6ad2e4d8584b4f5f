/* Where things show: through which lens, inside which clip, and how often on a field that wraps. */
#include "gfx/plan/planner.h"

/* Where a thing is repeated along one axis: `count` times, from `first` periods away. */
typedef struct {
    double first;
    int count;
} Repeats;

Bounds bounds_of_box(const Mapping *mapping, Bounds box) {
    Bounds bounds = bounds_at(mapped(mapping, (Vec2){box.left, box.top}));
    bounds = bounds_with(bounds, mapped(mapping, (Vec2){box.right, box.top}));
    bounds = bounds_with(bounds, mapped(mapping, (Vec2){box.left, box.bottom}));
    return bounds_with(bounds, mapped(mapping, (Vec2){box.right, box.bottom}));
}

/* Rounds to the nearest whole pixels. */
static Area area_within(Bounds bounds, Area limit) {
    return area_touched((Bounds){round(bounds.left), round(bounds.top), round(bounds.right), round(bounds.bottom)},
                        limit);
}

static Bounds bounds_of_rect(const Mapping *mapping, Rect rect) {
    return bounds_of_box(mapping, (Bounds){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height});
}

Sight sight_of_view(const Shot *shot, bool shakes) {
    const Backdrop *backdrop = &shot->list->backdrop;
    Area view = shot->field;
    Vec2 stretch = {(view.right - view.left) / backdrop->size.x, (view.bottom - view.top) / backdrop->size.y};
    Sight sight = {{{view.left, view.top}, {stretch.x, 0}, {0, stretch.y}},
                   .scale = (stretch.x + stretch.y) / 2,
                   .area = area_overlap(view, shot->surface),
                   .wraps = backdrop->wraps && !backdrop->lens_count};
    if (shakes) sight.mapping.origin = mapped(&sight.mapping, vec2_scale(backdrop->shake, shot->shake));
    return sight;
}

Sight sight_through(const Shot *shot, const Lens *lens) {
    const Backdrop *backdrop = &shot->list->backdrop;
    Sight still = sight_of_view(shot, false), view = sight_of_view(shot, lens->is_played);
    Vec2 reach = lens_reach(lens);
    return (Sight){{mapped(&view.mapping, vec2_sub(lens_middle(lens), lens_project(lens, lens->center))),
                    mapped_step(&view.mapping, lens_project(lens, (Vec2){1, 0})),
                    mapped_step(&view.mapping, lens_project(lens, (Vec2){0, 1}))},
                   .scale = view.scale * lens->zoom,
                   .thinnest = MIN_OF(view.scale, 1),
                   .area = area_within(bounds_of_rect(&still.mapping, lens->area), view.area),
                   .lens = lens,
                   .wraps = backdrop->wraps,
                   .repeats = 2 * reach.x > backdrop->field_size.x || 2 * reach.y > backdrop->field_size.y};
}

static double periods_between(double from, double to, double period) { return round((to - from) / period); }

/* What is several fields long would repeat without end, so it shows at `usual` and once to each side. */
static Repeats repeats_between(double low, double high, double start, double end, double period, double usual) {
    double first = floor((start - high) / period) + 1, last = ceil((end - low) / period) - 1;
    if (last - first >= MOST_REPEATS) return (Repeats){usual - 1, MOST_REPEATS};
    return (Repeats){first, (int)clamp(last - first + 1, 0, MOST_REPEATS)};
}

/* `periods` goes from whole fields to pixels. */
typedef struct {
    Repeats across, down;
    Mapping periods;
} Tiling;

static Tiling tiling_of_view(Area view, Bounds bounds) {
    double width = view.right - view.left, height = view.bottom - view.top;
    return (Tiling){repeats_between(bounds.left, bounds.right, view.left, view.right, width, 0),
                    repeats_between(bounds.top, bounds.bottom, view.top, view.bottom, height, 0),
                    {.across = {width, 0}, .down = {0, height}}};
}

/* The lens may be turned, so this is worked out on the field, with a circle for the thing. */
static Tiling tiling_through(const Sight *sight, Vec2 size, Bounds bounds) {
    const Mapping *mapping = &sight->mapping;
    Bounds seen = bounds_of_area(sight->area);
    Vec2 away = {(bounds.left + bounds.right - seen.left - seen.right) / 2,
                 (bounds.top + bounds.bottom - seen.top - seen.bottom) / 2};
    double determinant = vec2_cross(mapping->across, mapping->down);
    Vec2 at = {vec2_cross(away, mapping->down) / determinant, vec2_cross(mapping->across, away) / determinant};
    double radius = (bounds.right - bounds.left + bounds.bottom - bounds.top + 4) / (2 * sight->scale);
    Vec2 reach = vec2_scale(lens_reach(sight->lens), 1.01);
    return (Tiling){
        repeats_between(at.x - radius, at.x + radius, -reach.x, reach.x, size.x, periods_between(at.x, 0, size.x)),
        repeats_between(at.y - radius, at.y + radius, -reach.y, reach.y, size.y, periods_between(at.y, 0, size.y)),
        {.across = vec2_scale(mapping->across, size.x), .down = vec2_scale(mapping->down, size.y)}};
}

Copies plan_copies(const Planner *planner, Bounds bounds) {
    const Sight *sight = planner->sight;
    Copies copies;
    copies.offsets[0] = (Vec2){0, 0};
    copies.count = bounds_inside(bounds, bounds_of_area(planner->clip)) && !(planner->wraps && sight->repeats);
    if (copies.count || !bounds_inside(bounds, (Bounds){-FARTHEST, -FARTHEST, FARTHEST, FARTHEST})) return copies;
    Tiling tiling = !planner->wraps ? (Tiling){.across = {0, 1}, .down = {0, 1}}
                    : sight->lens   ? tiling_through(sight, planner->shot->list->backdrop.field_size, bounds)
                                    : tiling_of_view(planner->shot->field, bounds);
    for (int row = 0; row < tiling.down.count; row++) {
        for (int column = 0; column < tiling.across.count; column++) {
            Vec2 offset = mapped_step(&tiling.periods, (Vec2){tiling.across.first + column, tiling.down.first + row});
            if (!area_empty(area_touched(bounds_moved(bounds, offset), planner->clip)))
                copies.offsets[copies.count++] = offset;
        }
    }
    return copies;
}

/* Areas that overlap are joined, so that nothing is drawn twice. */
static void add_area(Areas *areas, Area area) {
    for (int i = areas->count; i-- > 0;) {
        Area other = areas->items[i];
        if (area_empty(area_overlap(area, other))) continue;
        area = (Area){MIN_OF(area.left, other.left), MIN_OF(area.top, other.top), MAX_OF(area.right, other.right),
                      MAX_OF(area.bottom, other.bottom)};
        areas->items[i] = areas->items[--areas->count];
        i = areas->count;
    }
    if (!area_empty(area)) areas->items[areas->count++] = area;
}

Areas plan_clips(const Planner *planner, Rect clip) {
    const Sight *sight = planner->sight;
    Bounds bounds = bounds_of_rect(&sight->mapping, clip);
    Copies copies = planner->wraps && sight->lens ? plan_copies(planner, bounds) : (Copies){.count = 1};
    Areas areas = {0};
    for (int i = 0; i < copies.count; i++)
        add_area(&areas, area_within(bounds_moved(bounds, copies.offsets[i]), sight->area));
    return areas;
}
