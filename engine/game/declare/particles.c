/* Particle definitions. */
#include "game/declare/declare.h"
#include "game/draw/style.h"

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
    ARRAY_EACH (definition, kind_at(game, KIND_PARTICLES)->definitions) {
        Effect effect = effect_of(L, definition);
        ARRAY_PUSH(game->code.effects, effect);
    }
}
