/* What a game does for show: particles, shake, flash and sound. None of it touches state: each call leaves a cue. */
#include "game/draw/scene.h"

static int give_cue(const Game *game, Cue cue, const Vec2 *points) {
    cue.tick = game->state.tick;
    cues_add(game->now.cues, &cue, points);
    return 0;
}

static Pose pose_of(const Bodies *bodies, Slot slot) {
    return (Pose){{bodies->number[BODY_X][slot], bodies->number[BODY_Y][slot]}, bodies->number[BODY_ANGLE][slot]};
}

static Vec2 velocity_of(const Bodies *bodies, Slot slot) {
    return (Vec2){bodies->number[BODY_VX][slot], bodies->number[BODY_VY][slot]};
}

static Burst check_burst(lua_State *L, const Game *game, int index, double count) {
    static const SchemaField FIELDS[] = {{.name = "x", .type = VALUE_NUMBER, .required = true},
                                         {.name = "y", .type = VALUE_NUMBER, .required = true},
                                         {.name = "vx", .type = VALUE_NUMBER},
                                         {.name = "vy", .type = VALUE_NUMBER},
                                         {.name = "angle", .type = VALUE_NUMBER},
                                         {.name = "count", .type = VALUE_NUMBER, .max = WORLD_MAX_MAGNITUDE},
                                         {.name = "scale", .type = VALUE_NUMBER, .max = MOST_SIZE},
                                         {.name = "color", .type = VALUE_COLOR},
                                         {0}};
    if (is_entity(L, index)) {
        Slot slot = check_entity(L, index, "game.burst: 'where'");
        Pose pose = pose_of(game->state.bodies, slot);
        return (Burst){pose.position, velocity_of(game->state.bodies, slot), pose.angle, count, 1, COLOR_WHITE};
    }
    if (!lua_istable(L, index)) value_error(L, index, "game.burst: 'where'", "an entity, or a table with x and y");
    schema_check(L, index, &(Schema){.fields = FIELDS}, "game.burst");
    return (Burst){.position = {field_number(L, index, "x", 0), field_number(L, index, "y", 0)},
                   .velocity = {field_number(L, index, "vx", 0), field_number(L, index, "vy", 0)},
                   .angle = field_number(L, index, "angle", 0),
                   .count = field_number(L, index, "count", count),
                   .scale = field_number(L, index, "scale", 1),
                   .tint = color_from_rgba(field_color(L, index, "color", COLOR_WHITE))};
}

/* game.burst(particles, where) */
static int api_burst(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.burst");
    int index = check_definition(L, 1, KIND_PARTICLES, calling_mod(L), "game.burst");
    const Effect *effect = &game->code.effects.items[index];
    Burst burst = check_burst(L, game, 2, effect->count);
    return effect->removed ? 0 : give_cue(game, (Cue){CUE_BURST, .emitter = &effect->emitter, .burst = burst}, NULL);
}

/* An entity that is all fill breaks into lines of that colour. */
static Pen shard_pen(const Game *game, Slot slot, bool has_image) {
    const Look *look = &game->state.bodies->look[slot];
    Placement placement = entity_placement(game, slot, pose_of(game->state.bodies, slot));
    Color line = color_from_rgba(look->color);
    Pen pen = pen_of(has_image || (line >> 24 && look->line_width > 0) ? line : color_from_rgba(look->fill));
    if (look->line_width > 0) pen.width = look->line_width;
    pen.color = color_faded(pen.color, placement.alpha);
    pen.transform = placement.transform;
    pen.layer = placement.layer;
    pen.blend = placement.blend;
    return pen;
}

static int give_shatter(const Game *game, Shatter shatter, const Shape *shape) {
    Vec2 ring[TRACED_POINTS];
    const Vec2 *points = ring;
    int count = 0;
    if (shape && shape_kind(shape) == SHAPE_CIRCLE) {
        count = (int)clamp(shape_radius(shape) * vec2_length(shatter.pen.transform.axis) / 2, 6, TRACED_POINTS);
        for (int i = 0; i < count; i++) ring[i] = vec2_scale(exact_turn(TAU * i / count), shape_radius(shape));
    } else if (shape) {
        points = shape_points(shape, &count);
    }
    return give_cue(game, (Cue){CUE_SHATTER, .count = count, .shatter = shatter}, points);
}

/* game.shatter(entity, options) */
static int api_shatter(lua_State *L) {
    static const SchemaField FIELDS[] = {{.name = "life", .type = VALUE_RANGE, .max = PARTICLE_MAX_LIFE},
                                         {.name = "speed", .type = VALUE_RANGE, .min = -MOST_SIZE, .max = MOST_SIZE},
                                         {.name = "spin", .type = VALUE_NUMBER, .max = MOST_SIZE},
                                         {.name = "color", .type = VALUE_COLOR},
                                         {0}};
    Game *game = game_in_phase(L, PHASE_PLAY, "game.shatter");
    Slot slot = check_entity(L, 1, "game.shatter: 'entity'");
    bool has_options = !lua_isnoneornil(L, 2);
    if (has_options) schema_check(L, 2, &(Schema){.fields = FIELDS}, "game.shatter: 'options'");

    const Picture *picture = picture_of_look(game, &game->state.bodies->look[slot]);
    Shatter shatter = {
        shard_pen(game, slot, picture), velocity_of(game->state.bodies, slot), {0.5, 1.2}, {20, 70}, .spin = 4};
    bool recolored = has_options && raw_field(L, 2, "color") != LUA_TNIL;
    if (recolored) shatter.pen.color = color_from_rgba(field_color(L, 2, "color", 0));
    if (has_options) {
        shatter.life = field_range(L, 2, "life", shatter.life);
        shatter.speed = field_range(L, 2, "speed", shatter.speed);
        shatter.spin = field_number(L, 2, "spin", shatter.spin);
    }
    shatter.image = picture ? picture->image : NULL;
    shatter.own_colors = !recolored;
    return give_shatter(game, shatter, picture ? NULL : game->state.bodies->shape[slot]);
}

/* game.shake(strength) */
static int api_shake(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.shake");
    double strength = check_number(L, 1, "game.shake: 'strength'", NOT_NEGATIVE);
    return give_cue(game, (Cue){CUE_SHAKE, .shake = strength}, NULL);
}

/* game.flash(color, seconds) */
static int api_flash(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.flash");
    Color color = color_from_rgba(check_color(L, 1, "game.flash: 'color'"));
    double seconds = lua_isnoneornil(L, 2) ? 0.2 : check_number(L, 2, "game.flash: 'seconds'", 0, 60);
    return give_cue(game, (Cue){CUE_FLASH, .flash = {color, seconds, 0}}, NULL);
}

typedef struct {
    const char *call, *options, *x, *y, *volume, *pitch;
} Wording;
#define WORDING(call)                                                                                                  \
    { call, call ": the options", call ": 'x'", call ": 'y'", call ": 'volume'", call ": 'pitch'" }

/* Beyond the edge of a camera's picture, a sound fades with distance. */
static Playing placed_at(const Game *game, Playing playing, Vec2 place, bool has_y) {
    Vec2 heard = lens_count(game) ? place_as_heard(game, place, has_y)
                                  : (Vec2){2 * place.x / world_field(game->state.world).size.x - 1, 0};
    double beyond = lens_count(game) ? fmax(fmax(fabs(heard.x), fabs(heard.y)) - 1, 0) : 0;
    playing.pan = (float)clamp(heard.x, -1, 1);
    playing.volume /= (float)fmin(1 + beyond * beyond, 1e30);
    return playing;
}

static Playing check_playing(lua_State *L, const Game *game, const Wording *what) {
    static const SchemaField options[] = {{.name = "x"}, {.name = "y"}, {.name = "volume"}, {.name = "pitch"}, {0}};
    Playing playing = PLAYING_PLAIN;
    if (lua_isnoneornil(L, 2)) return playing;
    if (is_entity(L, 2))
        return placed_at(game, playing, pose_of(game->state.bodies, check_entity(L, 2, what->call)).position, true);
    Vec2 place = {NAN, NAN};
    if (!lua_istable(L, 2)) value_error(L, 2, what->options, "a table or an entity");
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        const char *key = lua_type(L, value - 1) == LUA_TSTRING ? lua_tostring(L, value - 1) : "";
        if (text_equal(key, "x")) place.x = check_number(L, value, what->x, ANY_NUMBER);
        else if (text_equal(key, "y")) place.y = check_number(L, value, what->y, ANY_NUMBER);
        else if (text_equal(key, "volume")) playing.volume = (float)check_number(L, value, what->volume, 0, 1e15);
        else if (text_equal(key, "pitch")) playing.pitch = (float)check_number(L, value, what->pitch, 0, 1e15);
        else schema_unknown_field(L, value - 1, options, what->call);
    }
    return isnan(place.x) ? playing : placed_at(game, playing, place, !isnan(place.y));
}

static int play(lua_State *L, const Wording *what, CueKind kind) {
    Game *game = game_in_phase(L, PHASE_PLAY, what->call);
    int index = check_definition(L, 1, KIND_SOUND, calling_mod(L), what->call);
    Playing playing = check_playing(L, game, what);
    if (definition_at(game, KIND_SOUND, index)->removed) return 0;
    return give_cue(game, (Cue){kind, .sound = &game->code.sounds.items[index], .playing = playing}, NULL);
}

/* game.sound(sound, options) */
static int api_sound(lua_State *L) { return play(L, &(const Wording)WORDING("game.sound"), CUE_SOUND); }

/* game.loop(sound, options) */
static int api_loop(lua_State *L) { return play(L, &(const Wording)WORDING("game.loop"), CUE_LOOP); }

void effects_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"burst", api_burst},
                                         {"shatter", api_shatter},
                                         {"shake", api_shake},
                                         {"flash", api_flash},
                                         {"sound", api_sound},
                                         {"loop", api_loop},
                                         {0}};
    bind_functions(L, FUNCTIONS, mod);
}
