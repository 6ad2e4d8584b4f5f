#include "gfx/plan/planner.h"

/* What one list may cost: enough for a million particles, and then for many coats of paint. */
#define BUDGET_BASE 0x1p28
#define BUDGET_PER_PIXEL 48

Planner *planner_create(void) {
    Planner *planner = NEW(Planner);
    planner->mono = mono_font_create();
    return planner;
}

void planner_free_workspace(Planner *planner) {
    ARRAY_FREE(planner->order);
    ARRAY_FREE(planner->spare_order);
    ARRAY_FREE(planner->points);
    ARRAY_FREE(planner->loose_sprites);
    ARRAY_FREE(planner->band_sizes);
}

void planner_destroy(Planner *planner) {
    mono_font_destroy(planner->mono);
    glyph_cache_free(&planner->glyphs);
    planner_free_workspace(planner);
    free(planner);
}

void planner_begin_frame(Planner *planner) {
    mono_font_begin_frame(planner->mono);
    glyph_cache_begin_frame(&planner->glyphs);
}

Mark plan_mark(const Planner *planner, MarkKind kind, Area area) {
    return (Mark){.area = area, .kind = kind, .blend = planner->command->blend, .color = planner->command->color};
}

void plan_add(Planner *planner, const Mark *mark, double cost) {
    if (area_empty(mark->area) || !mark->count) return;
    int bands = band_count(mark->area.bottom) - mark->area.top / BAND_ROWS;
    if (spend(planner, cost + bands * (COST_MARK + 8.0 * mark->count))) ARRAY_PUSH(planner->marks->marks, *mark);
}

static void plan_in_clip(Planner *planner) {
    switch ((CommandKind)planner->command->kind) {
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

static void plan_command(Planner *planner, const DrawCommand *command, const Sight *sight) {
    Vec2 position = command->position, axis = command->axis;
    Vec2 down = transform_down(command_transform(planner->shot->list, command));
    planner->command = command;
    planner->sight = sight;
    planner->scale = sight->scale;
    planner->mapping = (Mapping){mapped(&sight->mapping, position), mapped_step(&sight->mapping, axis),
                                 mapped_step(&sight->mapping, down)};
    planner->wraps = command->wrap && sight->wraps;
    planner->clip = sight->area;
    if (area_empty(planner->clip) || !isfinite(position.x + position.y + axis.x + axis.y + down.x + down.y)) return;
    if (command->clip == NO_INDEX) {
        plan_in_clip(planner);
        return;
    }
    Areas clips = plan_clips(planner, planner->shot->list->clips.items[command->clip]);
    for (int i = 0; i < clips.count; i++) {
        planner->clip = clips.items[i];
        plan_in_clip(planner);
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

/* The HUD and each lens have a budget of their own, so that they show however much is under them. */
static void plan_commands(Planner *planner, const uint64_t *order, size_t count, const Sight *sight) {
    const Shot *shot = planner->shot;
    const Lens *lens = sight->lens;
    Sight fixed = *sight;
    if (lens) {
        fixed = sight_of_view(shot, lens->is_played);
        fixed.area = sight->area;
    }
    planner->budget = BUDGET_BASE + BUDGET_PER_PIXEL * area_cost(shot->surface);
    for (size_t i = 0; i < count && planner->budget >= 0; i++) {
        const DrawCommand *command = &shot->list->commands.items[order[i]];
        if (!lens || lens_has_layer(lens, command->layer))
            plan_command(planner, command, command->fixed ? &fixed : sight);
    }
    planner->left_out |= planner->budget < 0;
}

static void plan_field(Planner *planner, const uint64_t *order, size_t count) {
    const Backdrop *backdrop = &planner->shot->list->backdrop;
    if (!backdrop->lens_count) plan_commands(planner, order, count, (Sight[]){sight_of_view(planner->shot, true)});
    for (const Lens *lens = backdrop->lenses; lens < backdrop->lenses + backdrop->lens_count; lens++) {
        if (planner->shot->hide_hud && !lens->is_played) continue;
        Sight sight = sight_through(planner->shot, lens);
        plan_tint(planner, sight.area, lens->background);
        plan_commands(planner, order, count, &sight);
    }
}

bool planner_add(Planner *planner, const Shot *shot, Marks *marks) {
    const DrawList *list = shot->list;
    if (!list || area_empty(area_overlap(shot->field, shot->surface))) return true;
    planner->shot = shot;
    planner->marks = marks;
    planner->left_out = false;
    Sight view = sight_of_view(shot, false);
    if (!(view.scale < FARTHEST)) return true;

    sort_by_layer(planner, list);
    const uint64_t *order = planner->order.items;
    size_t below_hud = list->commands.count;
    while (below_hud && list->commands.items[order[below_hud - 1]].layer >= LAYER_HUD) below_hud--;
    if (!shot->skip_background) plan_tint(planner, view.area, list->backdrop.background);
    plan_field(planner, order, below_hud);
    plan_tint(planner, view.area, color_faded(list->backdrop.flash, shot->flash));
    if (!shot->hide_hud) plan_commands(planner, order + below_hud, list->commands.count - below_hud, &view);
    return !planner->left_out;
}
