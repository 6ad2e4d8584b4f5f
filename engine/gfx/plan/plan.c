#include "gfx/plan/planner.h"

#define FARTHEST 1e100 /* Products of such numbers are still finite. */

/* What one list may cost: enough for a million particles, and then for many coats of paint. */
#define BUDGET_BASE 0x1p28
#define BUDGET_PER_PIXEL 48

/* Where a thing is repeated along one axis: at `count` offsets, a period apart. */
typedef struct {
    double first;
    int count;
} Repeats;

Planner *planner_create(void) {
    Planner *planner = NEW(Planner);
    planner->mono = mono_font_create();
    return planner;
}

void planner_destroy(Planner *planner) {
    mono_font_destroy(planner->mono);
    ARRAY_FREE(planner->order);
    ARRAY_FREE(planner->spare_order);
    ARRAY_FREE(planner->points);
    ARRAY_FREE(planner->loose_sprites);
    ARRAY_FREE(planner->band_sizes);
    free(planner);
}

void planner_begin_frame(Planner *planner) { mono_font_begin_frame(planner->mono); }

Bounds bounds_of_box(const Mapping *mapping, Bounds box) {
    Bounds bounds = bounds_at(mapped(mapping, (Vec2){box.left, box.top}));
    bounds = bounds_with(bounds, mapped(mapping, (Vec2){box.right, box.top}));
    bounds = bounds_with(bounds, mapped(mapping, (Vec2){box.left, box.bottom}));
    return bounds_with(bounds, mapped(mapping, (Vec2){box.right, box.bottom}));
}

/* What is several fields long would repeat without end, so it shows in its place and once to each side. */
static Repeats repeats_between(double low, double high, int start, int end) {
    double period = end - start, first = floor((start - high) / period) + 1, last = ceil((end - low) / period) - 1;
    if (last - first > 2) return (Repeats){-period, 3};
    return (Repeats){first * period, (int)clamp(last - first + 1, 0, 3)};
}

Copies plan_copies(const Planner *planner, Bounds bounds) {
    Copies copies;
    copies.offsets[0] = (Vec2){0, 0};
    copies.count = bounds_inside(bounds, bounds_of_area(planner->clip));
    if (copies.count || !bounds_inside(bounds, (Bounds){-FARTHEST, -FARTHEST, FARTHEST, FARTHEST})) return copies;
    Area field = planner->shot->field;
    Repeats across = {0, 1}, down = {0, 1};
    if (planner->wraps) {
        across = repeats_between(bounds.left, bounds.right, field.left, field.right);
        down = repeats_between(bounds.top, bounds.bottom, field.top, field.bottom);
    }
    for (int row = 0; row < down.count; row++) {
        for (int column = 0; column < across.count; column++) {
            Vec2 offset = {across.first + column * (field.right - field.left),
                           down.first + row * (field.bottom - field.top)};
            if (!area_empty(area_touched(bounds_moved(bounds, offset), planner->clip)))
                copies.offsets[copies.count++] = offset;
        }
    }
    return copies;
}

Mark plan_mark(const Planner *planner, MarkKind kind, Area area) {
    return (Mark){.area = area, .kind = kind, .blend = planner->command->blend, .color = planner->command->color};
}

void plan_add(Planner *planner, const Mark *mark, double cost) {
    if (area_empty(mark->area) || !mark->count) return;
    int bands = band_count(mark->area.bottom) - mark->area.top / BAND_ROWS;
    if (spend(planner, cost + bands * (COST_MARK + 8.0 * mark->count))) ARRAY_PUSH(planner->marks->marks, *mark);
}

static Vec2 field_to_pixels(const Planner *planner, Vec2 point) {
    Area field = planner->shot->field;
    return (Vec2){field.left + point.x * planner->stretch.x, field.top + point.y * planner->stretch.y};
}

/* Rounds to the nearest whole pixels. */
static Area clipped_to(const Planner *planner, Area area, Rect rect) {
    Vec2 low = field_to_pixels(planner, (Vec2){rect.x, rect.y});
    Vec2 high = field_to_pixels(planner, (Vec2){rect.x + rect.width, rect.y + rect.height});
    return area_touched((Bounds){round(low.x), round(low.y), round(high.x), round(high.y)}, area);
}

static void plan_command(Planner *planner, const DrawCommand *command) {
    const Shot *shot = planner->shot;
    const Backdrop *backdrop = &shot->list->backdrop;
    Vec2 position = command->transform.position, axis = command->transform.axis, stretch = planner->stretch;
    if (command->layer < LAYER_HUD) position = vec2_add(position, vec2_scale(backdrop->shake, shot->shake));
    planner->command = command;
    planner->mapping = (Mapping){field_to_pixels(planner, position),
                                 {axis.x * stretch.x, axis.y * stretch.y},
                                 {-axis.y * stretch.x, axis.x * stretch.y}};
    planner->wraps = command->wrap && backdrop->wraps;
    planner->clip = area_overlap(shot->field, shot->surface);
    if (command->clip != NO_INDEX)
        planner->clip = clipped_to(planner, planner->clip, shot->list->clips.items[command->clip]);
    if (area_empty(planner->clip) || !isfinite(position.x + position.y + axis.x + axis.y)) return;
    switch ((CommandKind)command->kind) {
    case COMMAND_PATH:
    case COMMAND_OUTLINE:
    case COMMAND_FILL: plan_polyline(planner); break;
    case COMMAND_ARC:
    case COMMAND_DISC: plan_round(planner); break;
    case COMMAND_DOTS: plan_dots(planner); break;
    case COMMAND_TEXT: plan_text(planner); break;
    case COMMAND_IMAGE: plan_image(planner); break;
    case COMMAND_SPRITES: plan_sprites(planner); break;
    }
}

/* Leaves the commands' indices in `order`, by layer and then as they were given. */
static void sort_by_layer(Planner *planner, const DrawList *list) {
    Keys *order = &planner->order;
    int lowest = INT32_MAX, index_bits = bits_needed(list->commands.count);
    uint64_t used_bits = 0;
    ARRAY_EACH (command, list->commands) lowest = MIN_OF(lowest, command->layer);
    ARRAY_RESERVE(*order, list->commands.count + 1);
    order->count = list->commands.count;
    for (size_t i = 0; i < order->count; i++)
        used_bits |= order->items[i] = (uint64_t)((int64_t)list->commands.items[i].layer - lowest) << index_bits | i;
    keys_sort_unique(order, &planner->spare_order, bits_needed(used_bits));
    ARRAY_EACH (key, *order) *key &= (UINT64_C(1) << index_bits) - 1;
}

/* The HUD has a budget of its own, so that it shows however much is under it. */
static void plan_commands(Planner *planner, const uint64_t *order, size_t count) {
    const Shot *shot = planner->shot;
    planner->budget = BUDGET_BASE + BUDGET_PER_PIXEL * area_cost(shot->surface);
    for (size_t i = 0; i < count && planner->budget >= 0; i++)
        plan_command(planner, &shot->list->commands.items[order[i]]);
    planner->left_out |= planner->budget < 0;
}

bool planner_add(Planner *planner, const Shot *shot, Marks *marks) {
    const DrawList *list = shot->list;
    if (!list || area_empty(area_overlap(shot->field, shot->surface))) return true;
    planner->shot = shot;
    planner->marks = marks;
    planner->left_out = false;
    planner->stretch = (Vec2){(shot->field.right - shot->field.left) / list->backdrop.size.x,
                              (shot->field.bottom - shot->field.top) / list->backdrop.size.y};
    planner->scale = (planner->stretch.x + planner->stretch.y) / 2;
    if (!(planner->scale < FARTHEST)) return true;

    sort_by_layer(planner, list);
    const uint64_t *order = planner->order.items;
    size_t below_hud = list->commands.count;
    while (below_hud && list->commands.items[order[below_hud - 1]].layer >= LAYER_HUD) below_hud--;
    if (!shot->skip_background) plan_tint(planner, list->backdrop.background);
    plan_commands(planner, order, below_hud);
    plan_tint(planner, color_faded(list->backdrop.flash, shot->flash));
    if (!shot->hide_hud) plan_commands(planner, order + below_hud, list->commands.count - below_hud);
    return !planner->left_out;
}
