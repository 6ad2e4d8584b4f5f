/* One frame of a game: its entities, the stage, and what the mods draw. */
#include "game/draw/visuals_parts.h"

#include "os/host.h"

#define DOT_RADIUS 2.5 /* A ring this small would read as a blur. */

Placement entity_placement(const Game *game, Slot slot, Pose pose) {
    const Bodies *bodies = game->bodies;
    Placement placement = placement_on(bodies->look[slot].layer);
    placement.transform = transform_of(pose.position, pose.angle, bodies->number[BODY_SCALE][slot]);
    placement.alpha = bodies->look[slot].alpha;
    placement.blend = bodies->flags[slot] & BODY_ADDITIVE ? BLEND_ADD : BLEND_ALPHA;
    return placement;
}

static Style style_of_look(const Look *look) {
    Style style = style_default();
    style.color = color_from_rgba(look->color);
    style.fill = color_from_rgba(look->fill);
    style.width = look->line_width;
    style.given = 1U << STYLE_COLOR | (style.fill >> 24 ? 1U << STYLE_FILL : 0);
    return style;
}

static void paint_round_body(DrawList *list, const Paint *paint, double radius) {
    double scale = vec2_length(paint->line.transform.axis);
    if (paint->filled || radius * scale > DOT_RADIUS) paint_circle(list, paint, radius);
    else if (paint->lined) draw_disc(list, &paint->line, (Vec2){0, 0}, radius + paint->line.width / 2 / scale);
}

static void paint_entity(Game *game, DrawList *list, Slot slot, const Placement *placement, const Style *style) {
    Paint paint = paint_of(placement, style);
    const Picture *picture = picture_of_look(game, &game->bodies->look[slot]);
    const Shape *shape = game->bodies->shape[slot];
    paint.lined = paint.lined && paint.line.color >> 24;
    if (picture) {
        draw_image(list, &paint.line, picture->image, (Vec2){0, 0}, picture->smooth);
    } else if (shape && shape_kind(shape) == SHAPE_CIRCLE) {
        paint_round_body(list, &paint, shape_radius(shape));
    } else if (shape) {
        int count;
        const Vec2 *points = shape_points(shape, &count);
        if (paint.filled) draw_fill(list, &paint.fill, points, count);
        if (paint.lined) draw_outline_borrowed(list, &paint.line, points, count);
    }
}

/* draw.shape(entity, style) */
int entity_draw_shape(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.shape", "the style", FIGURE_KEYS);
    Game *game = game_of(L);
    Canvas *canvas = game->visuals->canvas;
    canvas_begin_call(L, canvas, &CALL);
    Slot slot = check_entity(L, 1, "draw.shape: 'entity'");
    Style style = style_of_look(&game->bodies->look[slot]);
    style_read(L, 2, &CALL, &style);
    paint_entity(game, canvas->list, slot, canvas_placement(canvas), &style);
    return canvas_end_call(L, canvas, &CALL);
}

static bool is_shown(const Bodies *bodies, Slot slot) {
    return (bodies->flags[slot] & (BODY_ALIVE | BODY_VISIBLE)) == (BODY_ALIVE | BODY_VISIBLE);
}

static Placement placement_now(const Game *game, Slot slot) {
    return entity_placement(game, slot, world_pose_between(game->world, slot, game->fraction));
}

static bool draws_itself(const Game *game, Slot slot) {
    const EntityType *type = entity_type_of(game, slot);
    return type && type->draw != LUA_NOREF;
}

/* Returns the slot where it stopped: the end, or with `scripted` one that draws itself. */
static Slot draw_plain_entities(lua_State *L, Game *game, DrawList *list, Slot from, bool scripted) {
    vm_suspend_budget(L);
    Slot slot = from;
    for (; slot < game->bodies->count; slot++) {
        if (!is_shown(game->bodies, slot)) continue;
        if (scripted && draws_itself(game, slot)) break;
        Placement placement = placement_now(game, slot);
        Style style = style_of_look(&game->bodies->look[slot]);
        paint_entity(game, list, slot, &placement, &style);
    }
    vm_resume_budget(L);
    return slot;
}

static void draw_scripted_entity(lua_State *L, Game *game, Slot slot) {
    const EntityType *type = entity_type_of(game, slot);
    double start = game->host->profile ? clock_seconds() : 0;
    game->visuals->canvas->placements[0] = placement_now(game, slot);
    push_ref(L, type->draw);
    push_entity(L, game, slot);
    lua_call(L, 1, 0);
    if (!game->host->profile) return;
    const Definition *definition = definition_at(game, KIND_ENTITY, (int)(type - game->types.items));
    game->mods[definition->origins.items[0].mod].seconds += clock_seconds() - start;
}

void visuals_draw(lua_State *L, Game *game, DrawList *list, bool scripted) {
    Field field = world_field(game->world);
    draw_list_clear(list);
    *draw_list_backdrop(list) = (Backdrop){
        .size = field.size, .wraps = field.edges == EDGES_WRAP, .background = color_from_rgba(game->field.background)};
    canvas_target(game->visuals->canvas, list);

    for (Slot slot = 0; (slot = draw_plain_entities(L, game, list, slot, scripted)) < game->bodies->count; slot++)
        draw_scripted_entity(L, game, slot);

    vm_suspend_budget(L);
    stage_draw(game->host->stage, list, game->fraction);
    vm_resume_budget(L);

    canvas_target(game->visuals->canvas, list);
    if (scripted) emit_event(L, game, EVENT_DRAW, 0);
}
