/* Finding entities by tag and by place, and making them meet. */
#include "sim/queries.h"
#include "base/maths.h"
#include "game/bind/entities.h"

static bool is_known_tag(const Game *game, NameId tag) {
    ARRAY_EACH (type, game->code.types)
        ARRAY_EACH (own, type->tags)
            if (*own == tag) return true;
    return type_named(game, tag) != NULL;
}

/* Tags are never declared, so this can only be a warning. */
void warn_of_unknown_tag(Game *game, NameId tag, int mod, const char *place) {
    if (is_known_tag(game, tag)) return;
    const Names *names = world_names(game->state.world);
    const char *text = names_text(names, tag);
    if (game_find(game, KIND_ENTITY, text) >= 0) return; /* A type that was removed. */
    Suggestion nearest = {.wrong = text};
    int mentions = count_mentions(game, -1, strchr(text, ':') ? strchr(text, ':') + 1 : text);
    int type = find_definition(game, KIND_ENTITY, text, mod);
    if (type >= 0 && game->code.types.items[type].removed) return;
    if (type >= 0) suggestion_offer(&nearest, game->code.types.items[type].name);
    for (NameId other = 0; type < 0 && mentions == 1 && other < (NameId)names->texts.count; other++)
        if (is_known_tag(game, other)) suggestion_offer(&nearest, names_text(names, other));
    if (!nearest.best[0]) return;
    char *message = text_format("%s: no type has the tag '%s'%s", place, text, suggestion_text(&nearest));
    game_warn(game, message);
    free(message);
}

NameId check_tag(lua_State *L, Game *game, int index, const char *what) {
    if (lua_type(L, index) != LUA_TSTRING)
        vm_raise(L, "%s: the tag must be a string, not %s", what, value_description(L, index));
    NameId tag = names_find(world_names(game->state.world), lua_tostring(L, index));
    if (tag != NAME_NONE) return tag;
    tag = world_name(L, game, check_name(L, index, "a tag"));
    warn_of_unknown_tag(game, tag, calling_mod(L), vm_push_place(L));
    lua_pop(L, 1);
    return tag;
}

static NameId optional_tag(lua_State *L, Game *game, const char *what) {
    return lua_isnone(L, 1) ? NAME_NONE : check_tag(L, game, 1, what);
}

typedef struct {
    VmObject object;
    NameId tag, except;
    Slot next;
    BodyId last, newest; /* The one given last, which lay just before `next`; and the newest when the loop began. */
} Walk;

/* Slots change between ticks, and a test may play ticks inside a loop. */
static __attribute__((noinline)) Slot find_place_again(Game *game, const Walk *walk) {
    Slot slot = world_next_tagged(game->state.world, walk->tag, 0);
    while (slot != SLOT_NONE && game->state.bodies->id[slot] <= walk->last)
        slot = world_next_tagged(game->state.world, walk->tag, slot + 1);
    return slot;
}

static int each_step(lua_State *L) {
    Game *game = game_of(L);
    const Bodies *bodies = game->state.bodies;
    Walk *walk = lua_touserdata(L, lua_upvalueindex(1));
    bool in_place = !walk->next || (walk->next <= bodies->count && bodies->id[walk->next - 1] == walk->last);
    Slot slot = in_place ? world_next_tagged(game->state.world, walk->tag, walk->next) : find_place_again(game, walk);
    while (walk->except != NAME_NONE && slot != SLOT_NONE && world_has_tag(game->state.world, slot, walk->except))
        slot = world_next_tagged(game->state.world, walk->tag, slot + 1);
    if (slot == SLOT_NONE || bodies->id[slot] > walk->newest) return 0;
    walk->next = slot + 1;
    walk->last = bodies->id[slot];
    push_entity_from(L, game, slot, lua_upvalueindex(2));
    return 1;
}

static void push_each(lua_State *L, Game *game, NameId tag, NameId except) {
    Walk *walk = push_object(L, OBJECT_OTHER, 0, sizeof *walk, 0);
    walk->tag = tag;
    walk->except = except;
    walk->newest = game->handles.entities->newest;
    push_ref(L, game->handles.entities->handles);
    lua_pushcclosure(L, each_step, 2);
}

/* game.each([tag]) */
static int api_each(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.each");
    push_each(L, game, optional_tag(L, game, "game.each"), NAME_NONE);
    return 1;
}

/* game.each_except(tag, except) */
static int api_each_except(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.each_except");
    NameId tag = check_tag(L, game, 1, "game.each_except");
    push_each(L, game, tag, check_tag(L, game, 2, "game.each_except"));
    return 1;
}

/* game.count([tag]) */
static int api_count(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.count");
    NameId tag = optional_tag(L, game, "game.count");
    lua_pushinteger(L, world_count_tagged(game->state.world, tag));
    return 1;
}

static bool push_found(lua_State *L, Game *game, Slot slot) {
    if (slot == SLOT_NONE) lua_pushnil(L);
    else push_entity(L, game, slot);
    return slot != SLOT_NONE;
}

/* game.first(tag) */
static int api_first(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.first");
    push_found(L, game, world_next_tagged(game->state.world, check_tag(L, game, 1, "game.first"), 0));
    return 1;
}

static Vec2 position_of(const Game *game, Slot slot) {
    return (Vec2){game->state.bodies->number[BODY_X][slot], game->state.bodies->number[BODY_Y][slot]};
}

static double check_coordinate(lua_State *L, int table, const char *name, const char *what) {
    double number = raw_field(L, table, name) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!(fabs(number) <= WORLD_MAX_MAGNITUDE)) {
        const char *named = lua_pushfstring(L, "%s: '%s'", what, name);
        check_number(L, -2, named, ANY_NUMBER);
    }
    lua_pop(L, 1);
    return number;
}

Vec2 check_place(lua_State *L, int index, const char *what) {
    const Game *game = game_of(L);
    if (is_entity(L, index)) {
        Slot slot = check_entity(L, index, what);
        return game->now.phase == PHASE_DRAW
                   ? world_pose_between(game->state.world, slot, game->now.drawing.fraction).position
                   : position_of(game, slot);
    }
    if (!lua_istable(L, index))
        vm_raise(L, "%s needs an entity or a table with x and y, not %s", what, value_description(L, index));
    double x = check_coordinate(L, index, "x", what);
    return (Vec2){x, check_coordinate(L, index, "y", what)};
}

/* From the arguments (tag, from), with the range at `range_index`. */
static Query check_query(lua_State *L, Game *game, int range_index, bool range_needed, const char *what) {
    Query query = {.tag = check_tag(L, game, 1, what), .range = INFINITY};
    query.from = check_place(L, 2, what);
    query.except = is_entity(L, 2) ? check_entity(L, 2, what) : SLOT_NONE;
    if (range_needed || !lua_isnoneornil(L, range_index))
        query.range = check_number(L, range_index, "the range", 0, INFINITY);
    return query;
}

/* game.near(tag, from, range) */
static int api_near(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.near");
    Query query = check_query(L, game, 3, true, "game.near");
    size_t count;
    const Slot *slots = world_near(game->state.world, &query, &count);
    push_ref(L, game->handles.entities->handles);
    int handles = lua_gettop(L);
    lua_createtable(L, (int)count, 0);
    for (size_t i = 0; i < count; i++) {
        push_entity_from(L, game, slots[i], handles);
        lua_rawseti(L, -2, (lua_Integer)i + 1);
    }
    return 1;
}

/* game.nearest(tag, from, [range]) */
static int api_nearest(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.nearest");
    Query query = check_query(L, game, 3, false, "game.nearest");
    Slot slot = world_nearest(game->state.world, &query);
    if (!push_found(L, game, slot)) return 1;
    lua_pushnumber(L, vec2_length(field_offset(world_field(game->state.world), query.from, position_of(game, slot))));
    return 2;
}

/* game.ray(tag, from, angle, range) */
static int api_ray(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.ray");
    Query query = check_query(L, game, 4, true, "game.ray");
    query.range = fmin(query.range, WORLD_MAX_MAGNITUDE);
    RayHit hit =
        world_ray(game->state.world, &query, exact_turn(check_number(L, 3, "game.ray: the angle", ANY_NUMBER)));
    if (!push_found(L, game, hit.slot)) return 1;
    lua_pushnumber(L, hit.distance);
    lua_pushnumber(L, hit.point.x);
    lua_pushnumber(L, hit.point.y);
    return 4;
}

static Vec2 check_offset(lua_State *L, const char *what) {
    const Game *game = game_in_phase(L, PHASE_READ, what);
    Vec2 from = check_place(L, 1, what);
    return field_offset(world_field(game->state.world), from, check_place(L, 2, what));
}

/* game.offset(from, to) */
static int api_offset(lua_State *L) {
    Vec2 offset = check_offset(L, "game.offset");
    lua_pushnumber(L, offset.x);
    lua_pushnumber(L, offset.y);
    return 2;
}

/* game.distance(from, to) */
static int api_distance(lua_State *L) {
    lua_pushnumber(L, vec2_length(check_offset(L, "game.distance")));
    return 1;
}

/* game.touching(a, b) */
static int api_touching(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_READ, "game.touching");
    Slot a = check_entity(L, 1, "game.touching"), b = check_entity(L, 2, "game.touching");
    lua_pushboolean(L, a != b && world_touching(game->state.world, a, b));
    return 1;
}

/* game.bounce(a, b) */
static int api_bounce(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.bounce");
    Slot a = check_live_entity(L, 1, "game.bounce"), b = check_live_entity(L, 2, "game.bounce");
    if (a == b) vm_raise(L, "game.bounce needs two different entities");
    lua_pushnumber(L, world_bounce(game->state.world, a, b));
    return 1;
}

void queries_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {
        {"each", api_each},         {"each_except", api_each_except}, {"count", api_count},   {"first", api_first},
        {"near", api_near},         {"nearest", api_nearest},         {"ray", api_ray},       {"offset", api_offset},
        {"distance", api_distance}, {"touching", api_touching},       {"bounce", api_bounce}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
