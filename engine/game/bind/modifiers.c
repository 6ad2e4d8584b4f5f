/* game.modify */
#include "game/bind/bind.h"

static const Schema CHANGE_SCHEMA = {.fields = (const SchemaField[]){
                                         {.name = "plus", .type = VALUE_NUMBER},
                                         {.name = "times", .type = VALUE_NUMBER},
                                         {0},
                                     }};

static int compare(const Modifier *a, const Modifier *b) {
    if (a->tunable != b->tunable) return a->tunable - b->tunable;
    int by_label = strcmp(a->label, b->label);
    return by_label ? by_label : a->player - b->player;
}

void modifiers_set(Game *game, Modifier modifier) {
    Modifiers *all = &game->state.modifiers;
    size_t at = 0;
    while (at < all->count && compare(&all->items[at], &modifier) < 0) at++;
    if (at < all->count && compare(&all->items[at], &modifier) == 0) {
        free(all->items[at].label);
        memmove(all->items + at, all->items + at + 1, (--all->count - at) * sizeof *all->items);
    }
    if (modifier.plus == 0 && modifier.times == 1) return;
    ARRAY_RESERVE(*all, all->count + 1);
    memmove(all->items + at + 1, all->items + at, (all->count++ - at) * sizeof *all->items);
    modifier.label = text_copy(modifier.label);
    all->items[at] = modifier;
}

/* Every step stays finite, however many there are. */
double modified_value(const Game *game, int index, int player) {
    const Tunable *tunable = &game->code.tunables.items[index];
    double sum = tunable->value, product = 1;
    ARRAY_EACH (modifier, game->state.modifiers) {
        if (modifier->tunable != index || (modifier->player != NO_PLAYER && modifier->player != player)) continue;
        sum += modifier->plus;
        product = clamp(product * modifier->times, -1e100, 1e100);
    }
    double min = fmax(tunable->min, -WORLD_MAX_MAGNITUDE), max = fmin(tunable->max, WORLD_MAX_MAGNITUDE);
    if (tunable->type == TUNABLE_INTEGER) return clamp(round(sum * product), ceil(min), floor(max)) + 0.0;
    return clamp(sum * product, min, max) + 0.0;
}

bool modifiers_apply(lua_State *L, Game *game, int tunable) {
    double value = modified_value(game, tunable, NO_PLAYER), *held = &game->code.tunables.items[tunable].modified;
    if (value == *held) return false;
    *held = value;
    tunable_publish(L, game, tunable);
    return true;
}

void modifiers_apply_all(lua_State *L, Game *game) {
    for (int i = 0; i < (int)game->code.tunables.count; i++) modifiers_apply(L, game, i);
}

void modifiers_free(Game *game) {
    ARRAY_EACH (modifier, game->state.modifiers) free(modifier->label);
    ARRAY_FREE(game->state.modifiers);
}

static void warn_if_read_early(lua_State *L, Game *game, const Tunable *tunable) {
    if (!tunable->read_while_loading) return;
    game_warn(game,
              lua_pushfstring(L, "%s: '%s' was read while loading, and what was made from it then is not modified",
                              vm_push_place(L), tunable->name));
}

const char *check_label(lua_State *L, int index, const char *what, char buffer[NAME_SIZE]) {
    const char *label = qualify(game_of(L), check_name(L, index, what), calling_mod(L), buffer);
    if (owner_of(game_of(L), label) < 0)
        vm_raise(L, "%s: what comes before the ':' of '%s' must be a mod that is loaded", what, label);
    return label;
}

/* game.modify(tunable, label, change, [player]) */
static int api_modify(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.modify");
    int index = check_definition(L, 1, KIND_TUNABLE, calling_mod(L), "game.modify");
    const Tunable *tunable = &game->code.tunables.items[index];
    if (!is_number(tunable))
        vm_raise(L, "game.modify: '%s' is not a number, so nothing can be added to it", tunable->name);
    char buffer[NAME_SIZE];
    Modifier none = {index, (char *)check_label(L, 2, "game.modify: the label", buffer), .times = 1,
                     .player = lua_isnoneornil(L, 4) ? NO_PLAYER : check_player(L, 4)};
    Modifier wanted = none;
    if (!lua_isnoneornil(L, 3)) {
        schema_check(L, 3, &CHANGE_SCHEMA, "game.modify: the change");
        wanted.plus = field_number(L, 3, "plus", 0);
        wanted.times = field_number(L, 3, "times", 1);
    }
    modifiers_set(game, wanted);
    if (game->state.modifiers.count > MAX_MODIFIERS) {
        modifiers_set(game, none);
        vm_raise(L, "game.modify: too many modifiers; the limit is %d", MAX_MODIFIERS);
    }
    warn_if_read_early(L, game, tunable);
    if (!modifiers_apply(L, game, index)) return 0;
    lua_pushstring(L, tunable->name);
    emit_event(L, game, EVENT_TUNED, 1);
    return 0;
}

void modifiers_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"modify", api_modify}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
