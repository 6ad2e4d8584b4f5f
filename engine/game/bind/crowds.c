/* Acting on every entity with a tag in one call. */
#include "game/bind/entities.h"
#include "os/watchdog.h"
#include "sim/forces.h"

#define AT_LEAST(text, least)                                                                                          \
    { .name = (text), .type = VALUE_NUMBER, .min = (least), .max = WORLD_MAX_MAGNITUDE }
#define SHARED_FIELDS                                                                                                  \
    AT_LEAST("min_speed", 0), AT_LEAST("max_speed", 0), { .name = "face", .type = VALUE_BOOLEAN }

static const char *const FALLOFF_NAMES[] = {"none", "linear", "inverse", "inverse_square", "spring", NULL};

static const Schema FORCE_SCHEMA = {.fields = (const SchemaField[]){
                                        {.name = "center", .type = VALUE_ANY},
                                        {.name = "pull", .type = VALUE_NUMBER},
                                        {.name = "swirl", .type = VALUE_NUMBER},
                                        {.name = "wind_x", .type = VALUE_NUMBER},
                                        {.name = "wind_y", .type = VALUE_NUMBER},
                                        AT_LEAST("range", 0),
                                        {.name = "falloff", .type = VALUE_STRING, .choices = FALLOFF_NAMES},
                                        AT_LEAST("core", 1e-3),
                                        {.name = "ring", .type = VALUE_RANGE, .max = WORLD_MAX_MAGNITUDE},
                                        AT_LEAST("grip", 0),
                                        SHARED_FIELDS,
                                        {0},
                                    }};

static const Schema FLOCK_SCHEMA = {
    .fields = (const SchemaField[]){
        {.name = "range", .type = VALUE_NUMBER, .required = true, .min = FLOCK_LEAST_RANGE, .max = WORLD_MAX_MAGNITUDE},
        AT_LEAST("spacing", FLOCK_LEAST_RANGE),
        {.name = "separation", .type = VALUE_NUMBER},
        {.name = "cohesion", .type = VALUE_NUMBER},
        AT_LEAST("alignment", 0),
        SHARED_FIELDS,
        {0},
    }};

enum { OPTIONS = 2 };

static bool is_given(lua_State *L, const char *name) {
    bool given = raw_field(L, OPTIONS, name) != LUA_TNIL;
    lua_pop(L, 1);
    return given;
}

static SpeedLimits read_limits(lua_State *L, const char *what) {
    SpeedLimits limits = {field_number(L, OPTIONS, "min_speed", 0), field_number(L, OPTIONS, "max_speed", INFINITY)};
    if (limits.least_speed > limits.most_speed) vm_raise(L, "%s: 'min_speed' is more than 'max_speed'", what);
    return limits;
}

static void read_center(lua_State *L, Force *force) {
    static const char *const NEED_ONE[] = {"pull", "swirl", "range", "falloff", "core", "ring"};
    if (raw_field(L, OPTIONS, "center") != LUA_TNIL) {
        int center = lua_gettop(L);
        force->centre = check_place(L, center, "game.force: 'center'");
        if (is_entity(L, center)) force->except = check_entity(L, center, "game.force: 'center'");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(NEED_ONE); i++)
        if (is_given(L, NEED_ONE[i])) vm_raise(L, "game.force: '%s' needs a 'center'", NEED_ONE[i]);
}

static void charge_for(lua_State *L, const Game *game, NameId tag) {
    watchdog_spend(world_count_tagged(game->state.world, tag));
    vm_check_budget(L);
}

static void finish(lua_State *L, const Game *game, NameId tag) {
    if (field_boolean(L, OPTIONS, "face", false)) world_face_course(game->state.world, tag);
    charge_for(L, game, tag);
}

/* game.force(tag, options) */
static int api_force(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.force");
    NameId tag = check_tag(L, game, 1, "game.force");
    schema_check(L, OPTIONS, &FORCE_SCHEMA, "game.force");
    Force force = {.except = SLOT_NONE,
                   .range = field_number(L, OPTIONS, "range", INFINITY),
                   .pull = field_number(L, OPTIONS, "pull", 0),
                   .swirl = field_number(L, OPTIONS, "swirl", 0),
                   .wind = {field_number(L, OPTIONS, "wind_x", 0), field_number(L, OPTIONS, "wind_y", 0)},
                   .has_grip = is_given(L, "grip"),
                   .grip = field_number(L, OPTIONS, "grip", 0),
                   .falloff = (Falloff)field_choice(L, OPTIONS, "falloff", FALLOFF_NAMES, FALLOFF_NONE),
                   .core = field_number(L, OPTIONS, "core", 1),
                   .has_ring = is_given(L, "ring"),
                   .ring = field_range(L, OPTIONS, "ring", (Vec2){0, 0}),
                   .limits = read_limits(L, "game.force")};
    read_center(L, &force);
    if (force.falloff == FALLOFF_LINEAR && isinf(force.range))
        vm_raise(L, "game.force: a 'linear' falloff needs a 'range', at which it ends");
    world_apply_force(game->state.world, tag, &force);
    finish(L, game, tag);
    return 0;
}

/* game.flock(tag, options) */
static int api_flock(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.flock");
    NameId tag = check_tag(L, game, 1, "game.flock");
    schema_check(L, OPTIONS, &FLOCK_SCHEMA, "game.flock");
    double range = field_number(L, OPTIONS, "range", 0);
    Flocking flocking = {.range = range,
                         .spacing = field_number(L, OPTIONS, "spacing", range / 2),
                         .separation = field_number(L, OPTIONS, "separation", 0),
                         .cohesion = field_number(L, OPTIONS, "cohesion", 0),
                         .alignment = field_number(L, OPTIONS, "alignment", 0),
                         .limits = read_limits(L, "game.flock")};
    if (flocking.spacing > range) vm_raise(L, "game.flock: 'spacing' is more than 'range', beyond which none is seen");
    world_flock(game->state.world, tag, &flocking);
    finish(L, game, tag);
    return 0;
}

static void copy_field(Bodies *bodies, Slot slot, EntityField field, const BodyDef *from) {
    if (field < (int)BODY_NUMBER_COUNT) bodies->number[field][slot] = from->number[field];
    else copy_flags_and_look(bodies, slot, from, 1u << field);
    bodies->look[slot].set_here |= 1u << field;
}

/* game.set_each(tag, field, value) */
static int api_set_each(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.set_each");
    World *world = game->state.world;
    NameId tag = check_tag(L, game, 1, "game.set_each");
    const char *name = check_string(L, 2, "game.set_each: the field");
    EntityField field = field_named(game->handles.entities, lua_topointer(L, 2));
    if (field == FIELD_UNKNOWN) unknown_entity_field(L, 2, "game.set_each: an entity", FIELD_IMAGE);
    if (field >= FIELD_IMAGE) vm_raise(L, "game.set_each cannot set '%s'; set it on each entity in turn", name);
    lua_settop(L, 3);
    BodyDef value = {0};
    double *number = field < (int)BODY_NUMBER_COUNT ? &value.number[field] : NULL;
    store_field(L, game, field, 3, (BodyParts){number, &value.flags, &value.look}, -1);
    bool moves = field <= (int)BODY_Y || field == (int)BODY_SCALE;
    for (Slot slot = 0; (slot = world_next_tagged(world, tag, slot)) != SLOT_NONE; slot++) {
        copy_field(game->state.bodies, slot, field, &value);
        if (moves) world_moved(world, slot);
    }
    charge_for(L, game, tag);
    return 0;
}

void crowds_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"force", api_force}, {"flock", api_flock}, {"set_each", api_set_each}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
