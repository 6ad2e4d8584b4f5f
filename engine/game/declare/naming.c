/* Full and bare names: declaring one, finding one, and explaining one that is not there. */
#include "game/declare/declare.h"

enum { MAX_DEFINITIONS = 20000, MAX_ORIGINS = 4096 };

const char *qualify(const Game *game, const char *name, int mod, char buffer[static NAME_SIZE]) {
    const char *id = mod_id(game, mod);
    if (strchr(name, ':') || strlen(id) + strlen(name) + 2 > NAME_SIZE) return name;
    return TEXT_JOIN(buffer, NAME_SIZE, id, ":", name);
}

int owner_of(const Game *game, const char *full_name) {
    size_t size = strcspn(full_name, ":");
    for (int mod = 0; mod < mod_count(game); mod++)
        if (strncmp(mod_id(game, mod), full_name, size) == 0 && !mod_id(game, mod)[size]) return mod;
    return -1;
}

int game_find(const Game *game, KindId kind, const char *name) { return names_find(&kind_at(game, kind)->names, name); }

/* Of actions with one name, a mod means its own, or else that of the last mod that it depends on. */
static int find_action(const Game *game, const char *name, int mod) {
    char buffer[NAME_SIZE];
    int first = game_find(game, KIND_ACTION, name);
    if (first < 0 || !definition_at(game, KIND_ACTION, first)->has_namesakes) return first;
    for (int other = mod; other > definition_at(game, KIND_ACTION, first)->mod; other--) {
        int own = game_find(game, KIND_ACTION, qualify(game, name, other, buffer));
        if (own >= 0 && mod_set_depends(game->code.set, mod, other)) return own;
    }
    return first;
}

const char *name_to_declare(Game *game, int kind, const char *name, int mod, char buffer[static NAME_SIZE]) {
    if (!kind_at(game, kind)->global) return qualify(game, name, mod, buffer);
    int known = kind == KIND_ACTION ? find_action(game, name, mod) : -1;
    if (known < 0) return name;
    Definition *first = definition_at(game, kind, known);
    if (mod_set_depends(game->code.set, mod, first->mod)) return first->name;
    first->has_namesakes = true;
    return qualify(game, name, mod, buffer);
}

int find_definition(const Game *game, int kind, const char *name, int mod) {
    char buffer[NAME_SIZE];
    if (kind == KIND_ACTION) return find_action(game, name, mod);
    return game_find(game, kind, kind_at(game, kind)->global ? name : qualify(game, name, mod, buffer));
}

const char *describe_unknown(lua_State *L, const Game *game, int kind_index, const char *name) {
    const Kind *kind = kind_at(game, kind_index);
    Suggestion nearest = {.wrong = name};
    ARRAY_EACH (definition, kind->definitions) suggestion_offer(&nearest, definition->name);
    int owner = kind->global ? 0 : owner_of(game, name);
    const char *hint = suggestion_text(&nearest);
    if (game->now.loading_mod >= 0 && owner > game->now.loading_mod)
        hint = "; that mod loads later: add it to `depends`";
    else if (owner < 0 && !*hint) hint = "; no such mod is loaded";
    return lua_pushfstring(L, "there is no %s '%s'%s", kind->name, name, hint);
}

int check_definition(lua_State *L, int index, int kind, int mod, const char *what) {
    const Game *game = game_of(L);
    if (lua_type(L, index) != LUA_TSTRING) {
        const char *found = value_description(L, index);
        vm_raise(L, "%s: the %s's name must be a string, not %s", what, kind_at(game, kind)->name, found);
    }
    const char *name = lua_tostring(L, index);
    int found = find_definition(game, kind, name, mod);
    if (found >= 0) return found;
    char buffer[NAME_SIZE];
    if (!kind_at(game, kind)->global) name = qualify(game, name, mod, buffer);
    vm_raise(L, "%s: %s", what, describe_unknown(L, game, kind, name));
}

Origin *add_origin(lua_State *L, Game *game, Definition *definition, const char *verb, int mod) {
    if (definition->origins.count >= MAX_ORIGINS)
        vm_raise(L, "'%s' has been changed more than %d times", definition->name, MAX_ORIGINS);
    const char *place = keep_text(game, vm_push_place(L));
    lua_pop(L, 1);
    ARRAY_PUSH(definition->origins, (Origin){.verb = verb, .place = place, .mod = mod});
    return &ARRAY_LAST(definition->origins);
}

int add_definition(lua_State *L, Game *game, int kind_index, const char *name, int mod, const char *what) {
    Kind *kind = kind_at(game, kind_index);
    char buffer[NAME_SIZE];
    const char *colon = strchr(name, ':');
    if (kind->global && colon && owner_of(game, name) != mod)
        vm_raise(L, "%s: %s names are global, so '%s' cannot hold ':' after anything but this mod's id", what,
                 kind->name, name);
    if (colon) {
        /* A library may declare for the mod that is calling it. */
        int owner = owner_of(game, name);
        if ((owner != mod && owner != game->now.loading_mod) || !colon[1] || strchr(colon + 1, ':'))
            vm_raise(L, "%s: '%s' is not one of this mod's names; change another mod's with game.%s", what, name,
                     kind_index == KIND_RULE ? "wrap or game.replace" : "patch");
        mod = owner;
    }
    name = name_to_declare(game, kind_index, name, mod, buffer);
    int known = names_find(&kind->names, name);
    if (known >= 0)
        vm_raise(L, "%s: the %s '%s' is already declared at %s", what, kind->name, name,
                 kind->definitions.items[known].origins.items[0].place);
    if (kind->definitions.count >= MAX_DEFINITIONS)
        vm_raise(L, "%s: too many of the kind '%s'; the limit is %d", what, kind->name, MAX_DEFINITIONS);
    Definition definition = {.name = keep_text(game, name), .mod = mod, .value = LUA_NOREF};
    add_origin(L, game, &definition, "defined", mod);
    ARRAY_PUSH(kind->definitions, definition);
    return names_add(&kind->names, name);
}

const char *definition_place(const Definition *definition, const char *field) {
    for (size_t i = definition->origins.count; i-- > 1;) {
        const Origin *origin = &definition->origins.items[i];
        if (origin->field && field && text_equal(origin->field, field)) return origin->place;
    }
    return definition->origins.items[0].place;
}

static int mentions_in(const char *source, const char *name) {
    int count = 0;
    size_t size = strlen(name);
    for (const char *at = source; size && count < 2 && (at = strstr(at, name)); at++)
        count += at > source && strchr("\"':", at[-1]) && at[size] && strchr("\"'", at[size]);
    return count;
}

int count_mentions(const Game *game, int only_mod, const char *name) {
    int count = 0;
    for (int index = 0; index < mod_count(game); index++) {
        const Mod *mod = game->code.set->mods.items[index];
        for (size_t i = 0; (only_mod < 0 || only_mod == index) && count < 2 && i < mod->file_count; i++) {
            const ModFile *file = &mod->files[i];
            if (!text_ends_with(file->path, ".lua")) continue;
            /* UTF-16 cannot be searched like this, so it gets the benefit of the doubt. */
            count += memchr(file->data, 0, file->size) ? 2 : mentions_in((const char *)file->data, name);
        }
    }
    return count;
}

NameId world_name(lua_State *L, Game *game, const char *text) {
    Names *names = world_names(game->state.world);
    NameId id = names_find(names, text);
    if (id != NAME_NONE) return id;
    if (names->texts.count >= WORLD_MAX_TAGS) vm_raise(L, "too many different tags; the limit is %d", WORLD_MAX_TAGS);
    return names_add(names, text);
}
