#include "game/draw/style.h"
#include "game/internal.h"
#include "sim/field.h"

Camera camera_unset(const Game *game) {
    CameraPose pose = {vec2_scale(world_field(game->state.world).size, 0.5), .zoom = 1};
    return (Camera){
        .before = pose, .now = pose, .player = NO_PLAYER, .lowest_layer = -MOST_LAYER, .highest_layer = MOST_LAYER};
}

int camera_named(const Game *game, const char *name) {
    for (int i = 1; i < game->state.cameras.count; i++)
        if (text_equal(game->state.cameras.items[i].name, name)) return i;
    return -1;
}

int camera_of_player(const Game *game, int player) {
    for (int i = 0; i < game->state.cameras.count; i++)
        if (game->state.cameras.items[i].player == player) return i;
    return MAIN_CAMERA;
}

void cameras_begin_tick(Cameras *cameras) {
    for (int i = 0; i < cameras->count; i++) cameras->items[i].before = cameras->items[i].now;
}

int lens_count(const Game *game) { return MAX_OF(game->state.cameras.count, game->code.field.has_view); }

static CameraPose pose_between(const Camera *camera, Field field, double fraction) {
    const CameraPose *before = &camera->before, *now = &camera->now;
    if (fraction >= 1) return *now;
    Vec2 back = field_offset(field, now->center, before->center);
    return (CameraPose){field_wrap(field, vec2_add(now->center, vec2_scale(back, 1 - fraction))),
                        before->zoom + (now->zoom - before->zoom) * fraction,
                        now->angle + shortest_difference(before->angle - now->angle, TAU) * (1 - fraction)};
}

Lens camera_lens(const Game *game, int index, double fraction) {
    const State *state = &game->state;
    Camera camera = state->cameras.count ? state->cameras.items[index] : camera_unset(game);
    CameraPose pose = pose_between(&camera, world_field(state->world), fraction);
    return (Lens){camera.area.width > 0 ? camera.area : (Rect){0, 0, state->view_size.x, state->view_size.y},
                  pose.center,
                  pose.zoom,
                  transform_of((Vec2){0, 0}, pose.angle, 1).axis,
                  camera.lowest_layer,
                  camera.highest_layer,
                  color_from_rgba(camera.background),
                  .is_played = index == MAIN_CAMERA || camera.player != NO_PLAYER};
}

Lens current_lens(const Game *game, int camera) {
    return game->now.phase == PHASE_DRAW ? game->now.lenses[camera] : camera_lens(game, camera, 1);
}

static Vec2 offset_in(const Lens *lens, const Field *field, Vec2 point) {
    return lens_project(lens, field_shortest(field, vec2_sub(point, lens->center)));
}

Vec2 field_to_view(const Game *game, int camera, Vec2 point) {
    if (!lens_count(game)) return point;
    Lens lens = current_lens(game, camera);
    Field field = world_field(game->state.world);
    return vec2_add(lens_middle(&lens), offset_in(&lens, &field, point));
}

Vec2 view_to_field(const Game *game, int camera, Vec2 point) {
    if (!lens_count(game)) return point;
    Lens lens = current_lens(game, camera);
    return field_wrap(world_field(game->state.world), lens_field_point(&lens, point));
}

/* On a wrapping field the nearest copy may miss a turned lens while another meets it, so there the box has to do. */
bool lens_sees(const Lens *lens, const Field *field, Vec2 point, double radius) {
    Vec2 away = field_shortest(field, vec2_sub(point, lens->center)), reach = lens_reach(lens);
    if (fabs(away.x) > reach.x + radius || fabs(away.y) > reach.y + radius) return false;
    bool may_repeat = field->edges == EDGES_WRAP &&
                      (2 * (reach.x + radius) > field->size.x || 2 * (reach.y + radius) > field->size.y);
    away = lens_project(lens, away);
    return may_repeat || (fabs(away.x) <= lens->area.width / 2 + radius * lens->zoom &&
                          fabs(away.y) <= lens->area.height / 2 + radius * lens->zoom);
}

Vec2 place_as_heard(const Game *game, Vec2 point, bool has_y) {
    Field field = world_field(game->state.world);
    Vec2 nearest = {INFINITY, 0};
    for (int i = 0; i < lens_count(game); i++) {
        Lens lens = current_lens(game, i);
        if (!lens.is_played) continue;
        Vec2 away = offset_in(&lens, &field, (Vec2){point.x, has_y ? point.y : lens.center.y});
        away = (Vec2){2 * away.x / lens.area.width, 2 * away.y / lens.area.height};
        if (vec2_length(away) < vec2_length(nearest)) nearest = away;
    }
    return nearest;
}
