/* Particle definitions, and what a game does for show: burst, shatter, shake and flash. None of it touches state, and
 * each call is checked in full before asking whether anyone will see it. */
#include "game/draw/visuals_parts.h"

#define MOST_SIZE 1e6 /* For speeds, lengths and scales, which particles multiply in single precision. */
enum { TRACED_POINTS = 20 };

static const char *const SPRITE_NAMES[] = {
    [SPRITE_DOT] = "dot", [SPRITE_STREAK] = "streak", [SPRITE_PUFF] = "puff", [SPRITE_RING] = "ring", NULL};

static const SchemaField PARTICLES_FIELDS[] = {
    {.name = "count", .type = VALUE_NUMBER, .max = PARTICLES_MAX},
    {.name = "life", .type = VALUE_RANGE, .max = PARTICLE_MAX_LIFE},
    {.name = "speed", .type = VALUE_RANGE, .min = -MOST_SIZE, .max = MOST_SIZE},
    {.name = "spread", .type = VALUE_NUMBER, .max = 7},
    {.name = "radius", .type = VALUE_NUMBER, .max = MOST_SIZE},
    {.name = "drag", .type = VALUE_NUMBER, .max = MOST_SIZE},
    {.name = "colors", .type = VALUE_ANY},
    {.name = "size", .type = VALUE_RANGE, .max = MOST_SIZE},
    {.name = "shape", .type = VALUE_STRING, .choices = SPRITE_NAMES},
    {.name = "blend", .type = VALUE_STRING, .choices = BLEND_NAMES},
    {.name = "layer", .type = VALUE_INTEGER, .min = -MOST_LAYER, .max = MOST_LAYER},
    {.name = "help", .type = VALUE_STRING},
    {0}};

static ParticleLook look_with_colors(lua_State *L, int table, const char *what) {
    ParticleLook look = {.colors = {COLOR_WHITE, color_faded(COLOR_WHITE, 0)}, .color_count = 2};
    const char *named = lua_pushfstring(L, "%s: 'colors'", what);
    if (raw_field(L, table, "colors") != LUA_TNIL) {
        look.color_count = check_list(L, -1, named, PARTICLE_MAX_COLORS);
        if (!look.color_count) vm_raise(L, "%s needs at least one colour", named);
        check_colors(L, -1, named, look.colors, look.color_count);
    }
    lua_pop(L, 2);
    return look;
}

static void check_particles(lua_State *L, int table, const char *what) { look_with_colors(L, table, what); }

const Schema PARTICLES_SCHEMA = {PARTICLES_FIELDS, check_particles};

static Effect effect_of(lua_State *L, const Definition *definition) {
    if (definition->removed) return (Effect){.removed = true};
    push_ref(L, definition->value);
    int table = lua_gettop(L);
    ParticleLook look = look_with_colors(L, table, definition->name);
    Vec2 size = field_range(L, table, "size", (Vec2){2, 2});
    look.first_size = (float)size.x;
    look.last_size = (float)size.y;
    look.shape = (SpriteShape)field_choice(L, table, "shape", SPRITE_NAMES, SPRITE_DOT);
    look.blend = (Blend)field_choice(L, table, "blend", BLEND_NAMES, BLEND_ADD);
    look.layer = (int)field_number(L, table, "layer", -1);
    Effect effect = {.emitter = {.life = field_range(L, table, "life", (Vec2){1, 1}),
                                 .speed = field_range(L, table, "speed", (Vec2){0, 100}),
                                 .spread = field_number(L, table, "spread", TAU),
                                 .radius = field_number(L, table, "radius", 0),
                                 .drag = field_number(L, table, "drag", 0),
                                 .look = look},
                     .count = field_number(L, table, "count", 10)};
    lua_pop(L, 1);
    return effect;
}

void effects_compile(lua_State *L, Game *game) {
    ARRAY_EACH (definition, game->kinds.items[KIND_PARTICLES]->definitions) {
        Effect effect = effect_of(L, definition);
        ARRAY_PUSH(game->visuals->effects, effect);
    }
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
        Pose pose = pose_of(game->bodies, slot);
        return (Burst){pose.position, velocity_of(game->bodies, slot), pose.angle, count, 1, COLOR_WHITE};
    }
    if (!lua_istable(L, index)) value_error(L, index, "game.burst: 'where'", "an entity, or a table with x and y");
    schema_check(L, index, &(Schema){.fields = FIELDS}, "game.burst");
    if (game->host->unseen) return (Burst){0};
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
    const Effect *effect = &game->visuals->effects.items[index];
    Burst burst = check_burst(L, game, 2, effect->count);
    if (effect->removed || game->host->unseen) return 0;
    vm_suspend_budget(L);
    particles_emit(game->host->stage->particles, &effect->emitter, &burst);
    vm_resume_budget(L);
    return 0;
}

static void shatter_circle(Shards *shards, const Shatter *shatter, double radius) {
    Vec2 points[TRACED_POINTS];
    int count = (int)clamp(radius * vec2_length(shatter->pen.transform.axis) / 2, 6, TRACED_POINTS);
    for (int i = 0; i < count; i++) points[i] = vec2_scale(exact_turn(TAU * i / count), radius);
    shards_add(shards, shatter, points, count);
}

static void shatter_image(Shards *shards, Shatter shatter, const Image *image, bool own_colors) {
    Vec2 points[TRACED_POINTS];
    Color colors[TRACED_POINTS];
    int count = image_trace(image, points, colors, TRACED_POINTS);
    for (int i = 0; i < count; i++) colors[i] = color_tinted(colors[i], shatter.pen.color);
    shatter.pen.width *= 2; /* Hairlines are too slight for the remains of something solid. */
    if (own_colors) shatter.pen.colors = colors;
    shards_add(shards, &shatter, points, count);
}

/* An entity that is all fill breaks into lines of that colour. */
static Pen shard_pen(const Game *game, Slot slot, bool has_image) {
    const Look *look = &game->bodies->look[slot];
    Placement placement = entity_placement(game, slot, pose_of(game->bodies, slot));
    Color line = color_from_rgba(look->color);
    Pen pen = pen_of(has_image || (line >> 24 && look->line_width > 0) ? line : color_from_rgba(look->fill));
    if (look->line_width > 0) pen.width = look->line_width;
    pen.color = color_faded(pen.color, placement.alpha);
    pen.transform = placement.transform;
    pen.layer = placement.layer;
    pen.blend = placement.blend;
    return pen;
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
    if (game->host->unseen) return 0;

    const Picture *picture = picture_of_look(game, &game->bodies->look[slot]);
    Shatter shatter = {shard_pen(game, slot, picture), velocity_of(game->bodies, slot), {0.5, 1.2}, {20, 70}, 4};
    bool recolored = has_options && raw_field(L, 2, "color") != LUA_TNIL;
    if (recolored) shatter.pen.color = color_from_rgba(field_color(L, 2, "color", 0));
    if (has_options) {
        shatter.life = field_range(L, 2, "life", shatter.life);
        shatter.speed = field_range(L, 2, "speed", shatter.speed);
        shatter.spin = field_number(L, 2, "spin", shatter.spin);
    }

    Shards *shards = &game->host->stage->shards;
    const Shape *shape = game->bodies->shape[slot];
    if (shards->pieces.count + SHARDS_PER_OUTLINE > SHARDS_MAX) return 0;
    if (picture) {
        shatter_image(shards, shatter, picture->image, !recolored);
    } else if (shape && shape_kind(shape) == SHAPE_CIRCLE) {
        shatter_circle(shards, &shatter, shape_radius(shape));
    } else if (shape) {
        int count;
        const Vec2 *points = shape_points(shape, &count);
        shards_add(shards, &shatter, points, count);
    }
    return 0;
}

/* Ticks played again still make particles, so that the picture after a jump in time is whole. */
static bool is_felt(const Game *game) { return !game->host->unseen && !game->host->quiet; }

/* game.shake(strength) */
static int api_shake(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.shake");
    double strength = check_number(L, 1, "game.shake: 'strength'", NOT_NEGATIVE);
    if (is_felt(game)) stage_shake(game->host->stage, strength);
    return 0;
}

/* game.flash(color, seconds) */
static int api_flash(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.flash");
    Color color = color_from_rgba(check_color(L, 1, "game.flash: 'color'"));
    double seconds = lua_isnoneornil(L, 2) ? 0.2 : check_number(L, 2, "game.flash: 'seconds'", 0, 60);
    if (is_felt(game)) stage_flash(game->host->stage, color, seconds);
    return 0;
}

const luaL_Reg EFFECT_FUNCTIONS[] = {
    {"burst", api_burst}, {"shatter", api_shatter}, {"shake", api_shake}, {"flash", api_flash}, {NULL, NULL}};
