/* One frame of a game: its entities, the stage, and what the mods draw. */
#include "game/draw/scene.h"

#include "gfx/image.h"
#include "os/host.h"

#define USUAL_OVERHANG 200.0 /* How far past its shape a type's `draw` is taken to reach. */
#define DOT_RADIUS 2.5       /* A ring this small would read as a blur. */

Placement entity_placement(const Game *game, Slot slot, Pose pose) {
    const Bodies *bodies = game->state.bodies;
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
    Transform transform = paint->line.transform;
    double scale = vec2_length(transform.axis);
    if (transform_is_skewed(transform)) scale = fmax(scale, vec2_length(transform_down(transform)));
    if (paint->filled || radius * scale > DOT_RADIUS) paint_circle(list, paint, radius);
    else if (paint->lined) draw_disc(list, &paint->line, (Vec2){0, 0}, radius + paint->line.width / 2 / scale);
}

static void paint_picture(DrawList *list, const Paint *paint, const Picture *picture, int frame) {
    Image image = image_frame(picture->image, frame - 1);
    draw_image(list, &paint->line, &image, (Vec2){0, 0}, picture->smooth);
}

static void check_frame(lua_State *L, const Game *game, const DrawCall *call, const Picture *picture, int frame) {
    if (frame >= 1 && frame <= picture->frames) return;
    const Definition *image = definition_at(game, KIND_IMAGE, (int)(picture - game->code.pictures.items));
    vm_raise(L, "%s must be from 1 to %d for the image '%s', not %d", call->field_names[STYLE_FRAME], picture->frames,
             image->name, frame);
}

static void paint_entity(Game *game, DrawList *list, Slot slot, const Placement *placement, const Style *style) {
    Paint paint = paint_of(placement, style);
    const Picture *picture = picture_of_look(game, &game->state.bodies->look[slot]);
    const Shape *shape = game->state.bodies->shape[slot];
    paint.lined = paint.lined && paint.line.color >> 24;
    if (picture) {
        paint_picture(list, &paint, picture, style->frame);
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
static int api_draw_shape(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.shape", "the style", IMAGE_KEYS);
    Game *game = game_of(L);
    Canvas *canvas = game->handles.canvas;
    canvas_begin_call(L, canvas, &CALL);
    Slot slot = check_entity(L, 1, "draw.shape: 'entity'");
    Style style = style_of_look(&game->state.bodies->look[slot]);
    style_read(L, 2, &CALL, &style);
    const Picture *picture = picture_of_look(game, &game->state.bodies->look[slot]);
    if (picture) check_frame(L, game, &CALL, picture, style.frame);
    paint_entity(game, canvas->list, slot, canvas_placement(canvas), &style);
    return canvas_end_call(L, canvas, &CALL);
}

/* draw.image(image, x, y, style) */
static int api_draw_image(lua_State *L) {
    static const DrawCall CALL = DRAW_CALL("draw.image", "the style", IMAGE_KEYS);
    Game *game = game_of(L);
    Canvas *canvas = game->handles.canvas;
    canvas_begin_call(L, canvas, &CALL);
    int image = check_definition(L, 1, KIND_IMAGE, calling_mod(L), CALL.name);
    const Picture *picture = &game->code.pictures.items[image];
    Style style = canvas_check_style(L, canvas, 4, &CALL, CHECK_POINT(L, 2, "draw.image", "x", "y"));
    if (!picture->image) return 0;
    check_frame(L, game, &CALL, picture, style.frame);
    Paint paint = paint_of(canvas_placement(canvas), &style);
    paint_picture(canvas->list, &paint, picture, style.frame);
    return canvas_end_call(L, canvas, &CALL);
}

static void require_draw_phase(lua_State *L, const char *what) { game_in_phase(L, PHASE_DRAW, what); }

void scene_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"image", api_draw_image}, {"shape", api_draw_shape}, {0}};
    Handles *handles = &game_of(L)->handles;
    if (!handles->canvas) handles->canvas = canvas_create((CanvasSetup){require_draw_phase, check_font});
    canvas_push_functions_for(L, handles->canvas, mod);
    bind_functions(L, FUNCTIONS, mod);
    set_raw_field(L, -2, "draw");
}

static bool is_shown(const Bodies *bodies, Slot slot) {
    return (bodies->flags[slot] & (BODY_ALIVE | BODY_VISIBLE)) == (BODY_ALIVE | BODY_VISIBLE);
}

static Placement placement_now(const Game *game, Slot slot) {
    return entity_placement(game, slot, world_pose_between(game->state.world, slot, game->now.drawing.fraction));
}

static bool draws_itself(const Game *game, Slot slot) {
    const EntityType *type = entity_type_of(game, slot);
    return type && type->draw != LUA_NOREF;
}

static double drawn_reach(Game *game, Slot slot) {
    const Bodies *bodies = game->state.bodies;
    const EntityType *type = entity_type_of(game, slot);
    const Picture *picture = picture_of_look(game, &bodies->look[slot]);
    double reach = bodies->shape[slot] ? shape_radius(bodies->shape[slot]) : 0;
    if (picture) reach = fmax(reach, (picture->image->width + picture->image->height) / 2.0);
    if (draws_itself(game, slot)) reach = type->draw_reach < 0 ? reach + USUAL_OVERHANG : type->draw_reach;
    return reach * bodies->number[BODY_SCALE][slot] + bodies->look[slot].line_width;
}

static bool is_in_view(Game *game, const Backdrop *backdrop, Slot slot) {
    const Bodies *bodies = game->state.bodies;
    int layer = bodies->look[slot].layer;
    if (!backdrop->lens_count || layer >= LAYER_HUD) return true;
    Field field = world_field(game->state.world);
    Vec2 place = world_pose_between(game->state.world, slot, game->now.drawing.fraction).position;
    double reach = drawn_reach(game, slot), shake = vec2_length(backdrop->shake) + 1;
    for (const Lens *lens = backdrop->lenses; lens < backdrop->lenses + backdrop->lens_count; lens++)
        if (lens_has_layer(lens, layer) && lens_sees(lens, &field, place, reach + shake / lens->zoom)) return true;
    return false;
}

/* Returns the slot where it stopped: the end, or with `scripted` one that draws itself. */
static Slot draw_plain_entities(lua_State *L, Game *game, DrawList *list, Slot from, bool scripted) {
    vm_suspend_budget(L);
    const Backdrop *backdrop = draw_list_backdrop(list);
    Slot slot = from;
    for (; slot < game->state.bodies->count; slot++) {
        if (!is_shown(game->state.bodies, slot) || !is_in_view(game, backdrop, slot)) continue;
        if (scripted && draws_itself(game, slot)) break;
        Placement placement = placement_now(game, slot);
        Style style = style_of_look(&game->state.bodies->look[slot]);
        paint_entity(game, list, slot, &placement, &style);
    }
    vm_resume_budget(L);
    return slot;
}

static void draw_scripted_entity(lua_State *L, Game *game, Slot slot) {
    const EntityType *type = entity_type_of(game, slot);
    double start = game->host->spent ? clock_seconds() : 0;
    game->handles.canvas->placements[0] = placement_now(game, slot);
    push_ref(L, type->draw);
    push_entity(L, game, slot);
    lua_call(L, 1, 0);
    if (!game->host->spent) return;
    const Definition *definition = definition_at(game, KIND_ENTITY, (int)(type - game->code.types.items));
    game->host->spent->mods[definition->origins.items[0].mod] += clock_seconds() - start;
}

static void set_backdrop(Game *game, Backdrop *backdrop) {
    const Drawing *drawing = &game->now.drawing;
    Field field = world_field(game->state.world);
    *backdrop = (Backdrop){.size = game->state.view_size,
                           .wraps = field.edges == EDGES_WRAP,
                           .background = color_from_rgba(game->code.field.background),
                           .lens_count = lens_count(game),
                           .field_size = field.size};
    for (int i = 0; i < MAX_OF(backdrop->lens_count, 1); i++)
        backdrop->lenses[i] = game->now.lenses[i] = camera_lens(game, i, drawing->fraction);
    if (drawing->stage) stage_set_backdrop(drawing->stage, backdrop, drawing->fraction);
}

static void draw_scene(lua_State *L, void *context) {
    Game *game = context;
    const Drawing *drawing = &game->now.drawing;
    DrawList *list = drawing->list;
    bool scripted = !drawing->outlines_only;
    set_phase(game, PHASE_DRAW);
    rules_follow_timing(L, game);
    draw_list_clear(list);
    set_backdrop(game, draw_list_backdrop(list));
    canvas_target(game->handles.canvas, list);
    if (scripted) scratch_take_out(L, game);

    for (Slot slot = 0; (slot = draw_plain_entities(L, game, list, slot, scripted)) < game->state.bodies->count; slot++)
        draw_scripted_entity(L, game, slot);

    vm_suspend_budget(L);
    if (drawing->stage) stage_draw(drawing->stage, list, drawing->fraction);
    vm_resume_budget(L);

    canvas_target(game->handles.canvas, list);
    if (scripted) emit_event(L, game, EVENT_DRAW, 0);
}

bool game_draw(Game *game, Drawing drawing, Cues *cues, VmFailure *failure) {
    game->now.drawing = drawing;
    return run_guarded(game, draw_scene, game, VM_TICK_BUDGET, cues, failure);
}
