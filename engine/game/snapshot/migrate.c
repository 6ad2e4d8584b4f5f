/* Bringing state up to date with changed code. A snapshot carries a memo of what the code declared, to compare with. */
#include "game/snapshot/snapshot.h"
#include "vm/codec/codec.h"

/* Play changes these, so they follow their type only when its value changes. */
static const BodyNumber CHANGING[] = {BODY_X, BODY_Y, BODY_VX, BODY_VY, BODY_ANGLE, BODY_LIFE};

const char *describe_subject(lua_State *L, void *context) {
    const Subject *subject = context;
    if (!subject->owner) return lua_pushfstring(L, "%s: %s", subject->place, subject->root);
    return lua_pushfstring(L, "%s: in '%s', %s", subject->place, subject->owner, subject->root);
}

/* Declarations come before any entity or timer, so there are none to write. */
static void write_no_object(lua_State *L, void *context, const VmObject *object, Bytes *out) {
    (void)object;
    (void)out;
    vm_raise(L, "%s holds an entity or a timer", describe_subject(L, context));
}

static void write_type(lua_State *L, Game *game, Codec *codec, const EntityType *type) {
    Bytes *out = &game->code.memo;
    bytes_put_string(out, type->name);
    for (size_t i = 0; i < COUNT_OF(CHANGING); i++) bytes_put_f64(out, type->body.number[CHANGING[i]]);
    bytes_put_varint(out, type->tags.count);
    ARRAY_EACH (tag, type->tags) bytes_put_string(out, names_text(world_names(game->state.world), *tag));
    if (type->data == LUA_NOREF) lua_newtable(L);
    else push_ref(L, type->data);
    codec_write(L, codec, lua_gettop(L));
    lua_pop(L, 1);
}

/* Whom to blame if it cannot be saved: the last patch that gave it a function, or else the last of any. */
static const char *place_of_data(const Definition *type) {
    const Origin *found = type->origins.items;
    bool shows_function = false;
    ARRAY_EACH (origin, type->origins) {
        if (!origin->field || !text_starts_with(origin->field, "data")) continue;
        if (shows_function && !strstr(origin->value, "function")) continue;
        shows_function = strstr(origin->value, "function") != NULL;
        found = origin;
    }
    return found->place;
}

/* `declared` is the stack index of a list that has, for each mod, every state key that it has ever declared. */
static void write_code_memo(lua_State *L, Game *game, int declared) {
    Subject subject;
    CodecHooks hooks = {.context = &subject, .describe = describe_subject, .write_object = write_no_object};
    Bytes *out = &game->code.memo;
    int top = lua_gettop(L);
    out->count = 0;
    Codec *codec = codec_begin_writing(L, &hooks, out);
    bytes_put_varint(out, game->code.set->mods.count);
    for (int mod = 0; mod < mod_count(game); mod++) {
        subject = (Subject){game->code.mods[mod].state.place, .root = "state"};
        bytes_put_string(out, mod_id(game, mod));
        lua_rawgeti(L, declared, mod + 1);
        codec_write(L, codec, lua_gettop(L));
        lua_pop(L, 1);
    }
    bytes_put_varint(out, game->code.types.count);
    for (size_t i = 0; i < game->code.types.count; i++) {
        subject = (Subject){place_of_data(definition_at(game, KIND_ENTITY, (int)i)), .root = "data"};
        write_type(L, game, codec, &game->code.types.items[i]);
    }
    lua_settop(L, top);
}

static int push_declared_state(lua_State *L, const Game *game) {
    lua_newtable(L);
    for (int mod = 0; mod < mod_count(game); mod++) {
        push_ref(L, game->code.mods[mod].state.defaults);
        push_deep_copy(L, -1);
        lua_rawseti(L, -3, mod + 1);
        lua_pop(L, 1);
    }
    return lua_gettop(L);
}

void memo_write_tunables(Game *game) {
    game->code.tunable_memo.count = 0;
    ARRAY_EACH (tunable, game->code.tunables) {
        char buffer[32];
        bytes_put_string(&game->code.tunable_memo, tunable->name);
        bytes_put_string(&game->code.tunable_memo, tunable_text(tunable, tunable->value, buffer));
    }
}

void memo_compile(lua_State *L, Game *game) {
    write_code_memo(L, game, push_declared_state(L, game));
    lua_pop(L, 1);
    memo_write_tunables(game);
}

static const Tunable *next_changed_tunable(const Game *game, Reader *memo) {
    while (memo->left && !memo->failed) {
        int index = game_find(game, KIND_TUNABLE, reader_string(memo));
        const char *before = reader_string(memo);
        if (index < 0) continue;
        const Tunable *tunable = &game->code.tunables.items[index];
        char buffer[32];
        if (!text_equal(before, tunable_text(tunable, tunable->value, buffer))) return tunable;
    }
    return NULL;
}

bool tunables_changed_the_code(const Game *game, Reader memo) {
    for (const Tunable *tunable; (tunable = next_changed_tunable(game, &memo));)
        if (tunable->read_while_loading) return true;
    return false;
}

void emit_changed_tunables(lua_State *L, Game *game, Reader memo) {
    for (const Tunable *tunable; (tunable = next_changed_tunable(game, &memo));) {
        lua_pushstring(L, tunable->name);
        emit_event(L, game, EVENT_TUNED, 1);
    }
}

/* Gives `target` the keys that are new in `now`. With `follow`, values that still equal the old default change too. */
static void adopt(lua_State *L, int target, int now, int before, bool follow, int depth) {
    if (depth > CODEC_MAX_DEPTH) return;
    luaL_checkstack(L, 10, NULL);
    vm_check_budget(L);
    int walk = lua_gettop(L) + 1, key = walk + 2, fresh = key + 1;
    for (push_walk(L, now); walk_on(L, now, walk);) {
        int old = push_same_key(L, before, key), held = push_same_key(L, target, key);
        if (is_map(L, fresh) && is_map(L, old) && lua_istable(L, held)) {
            adopt(L, held, fresh, old, follow, depth + 1);
        } else if (lua_isnil(L, old) ? lua_isnil(L, held)
                                     : follow && values_equal(L, held, old) && !values_equal(L, fresh, old)) {
            lua_pushvalue(L, key);
            push_deep_copy(L, fresh);
            lua_rawset(L, target);
        }
    }
}

static int read_table(lua_State *L, Codec *codec) {
    codec_read(L, codec);
    if (!lua_istable(L, -1)) refuse_damaged(L);
    return lua_gettop(L);
}

static void migrate_mods(lua_State *L, Game *game, Codec *codec, Reader *memo, int declared) {
    int top = lua_gettop(L);
    for (size_t count = reader_count(memo); count > 0; count--) {
        lua_settop(L, top);
        const char *id = reader_string(memo);
        int mod = mod_set_index(game->code.set, id), before = read_table(L, codec);
        if (mod < 0) timers_drop_unheard(L, game, id); /* If it comes back, its `start` will set them again. */
        if (mod < 0 || !game->code.mods[mod].started) continue;
        int state = before + 1, now = before + 2, nothing = before + 3;
        push_ref(L, game->code.mods[mod].state.table);
        lua_rawgeti(L, declared, mod + 1);
        lua_newtable(L);
        adopt(L, state, now, before, false, 1);
        adopt(L, now, before, nothing, false, 1);
    }
    lua_settop(L, top);
}

typedef struct {
    double numbers[COUNT_OF(CHANGING)];
    NameId tags[MAX_ENTITY_TAGS];
    size_t tag_count;
    int data; /* A stack index; 0 when the type's data has not changed. */
} OldType;

static bool has_name(const NameId *names, size_t count, NameId name) {
    for (size_t i = 0; i < count; i++)
        if (names[i] == name) return true;
    return false;
}

static void migrate_entity(lua_State *L, Game *game, Slot slot, const EntityType *type, const OldType *old) {
    for (size_t i = 0; i < COUNT_OF(CHANGING); i++) {
        double before = old->numbers[i], now = type->body.number[CHANGING[i]];
        double *held = &game->state.bodies->number[CHANGING[i]][slot];
        if (before == now || game->state.bodies->look[slot].set_here >> CHANGING[i] & 1) continue;
        bool keeps_its_age = CHANGING[i] == BODY_LIFE && before != LIFE_UNLIMITED && now != LIFE_UNLIMITED;
        *held = keeps_its_age ? clamp(*held + now - before, 0, WORLD_MAX_MAGNITUDE) : now;
    }
    copy_inherited_fields(game, slot, &type->body);
    for (size_t i = 0; i < old->tag_count; i++)
        if (!has_name(type->tags.items, type->tags.count, old->tags[i]) && old->tags[i] != type->body.type)
            set_tag(L, game, slot, old->tags[i], false);
    ARRAY_EACH (tag, type->tags)
        if (!has_name(old->tags, old->tag_count, *tag)) set_tag(L, game, slot, *tag, true);
    if (!old->data) return;
    push_entity(L, game, slot);
    push_entity_data(L, lua_gettop(L));
    adopt(L, lua_gettop(L), old->data + 1, old->data, true, 1);
    lua_pop(L, 2);
}

static void migrate_type(lua_State *L, Game *game, Codec *codec, Reader *memo) {
    const EntityType *type = type_named(game, names_find(world_names(game->state.world), reader_string(memo)));
    OldType old;
    for (size_t i = 0; i < COUNT_OF(CHANGING); i++) old.numbers[i] = reader_finite(memo);
    old.tag_count = reader_below(memo, MAX_ENTITY_TAGS + 1);
    for (size_t i = 0; i < old.tag_count; i++) old.tags[i] = world_name(L, game, reader_string(memo));
    old.data = read_table(L, codec);
    if (!type || memo->failed) return;
    if (type->data != LUA_NOREF) push_ref(L, type->data);
    if (type->data == LUA_NOREF || values_equal(L, old.data, -1)) old.data = 0;
    for (Slot slot = 0; (slot = world_next_tagged(game->state.world, type->body.type, slot)) != SLOT_NONE; slot++)
        if (game->state.bodies->type[slot] == type->body.type) migrate_entity(L, game, slot, type, &old);
}

void migrate_state(lua_State *L, Game *game, Reader memo) {
    int declared = push_declared_state(L, game);
    Codec *codec = codec_begin_reading(L, &(CodecHooks){0}, &memo);
    int top = lua_gettop(L);
    migrate_mods(L, game, codec, &memo, declared);
    for (size_t count = reader_count(&memo); count > 0; count--) {
        migrate_type(L, game, codec, &memo);
        lua_settop(L, top);
    }
    if (memo.failed) refuse_damaged(L);
    write_code_memo(L, game, declared);
    lua_settop(L, declared - 1);
    for (int mod = 0; mod < mod_count(game); mod++) profile_fill_in(L, &game->code.mods[mod].profile);
}
