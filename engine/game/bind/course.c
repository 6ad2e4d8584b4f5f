/* The course of a game: holding it, giving a seat to the autopilot, and ending it. */
#include "game/bind/bind.h"
#include "game/inspect.h"

static const Schema OUTCOME_SCHEMA = {.fields = (const SchemaField[]){
                                          {.name = "scores", .type = VALUE_TABLE},
                                          {.name = "summary", .type = VALUE_STRING},
                                          {.name = "title", .type = VALUE_STRING},
                                          {.name = "winner", .type = VALUE_INTEGER, .min = 1, .max = MAX_PLAYERS},
                                          {.name = "ranked", .type = VALUE_BOOLEAN},
                                          {0},
                                      }};

static void read_text(lua_State *L, const char *field, char *out, size_t room) {
    const char *text = field_string(L, 1, field, "");
    if (strlen(text) >= room) vm_raise(L, "game.finish: '%s' is longer than %zu bytes", field, room - 1);
    snprintf(out, room, "%s", text);
}

static void read_outcome(lua_State *L, Outcome *outcome) {
    schema_check(L, 1, &OUTCOME_SCHEMA, "game.finish");
    read_text(L, "summary", outcome->summary, sizeof outcome->summary);
    read_text(L, "title", outcome->title, sizeof outcome->title);
    outcome->winner = (int)field_number(L, 1, "winner", 0);
    outcome->unranked = !field_boolean(L, 1, "ranked", true);
    if (raw_field(L, 1, "scores") != LUA_TNIL)
        outcome->score_count = check_list(L, -1, "game.finish: 'scores'", MAX_PLAYERS);
    for (int i = 0; i < outcome->score_count; i++) {
        lua_rawgeti(L, -1, i + 1);
        outcome->scores[i] = check_number(L, -1, "game.finish: each of 'scores'", ANY_NUMBER);
        lua_pop(L, 1);
    }
}

void push_outcome(lua_State *L, const Outcome *outcome) {
    lua_newtable(L);
    set_string(L, "summary", outcome->summary);
    set_string(L, "title", outcome->title[0] ? outcome->title : NULL);
    if (outcome->winner) set_integer(L, "winner", outcome->winner);
    set_boolean(L, "ranked", !outcome->unranked);
    lua_newtable(L);
    for (int i = 0; i < outcome->score_count; i++) {
        push_tidy_number(L, outcome->scores[i]);
        append(L);
    }
    lua_setfield(L, -2, "scores");
}

/* game.finish([outcome]) */
static int api_finish(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.finish");
    Outcome outcome = {.over = true};
    if (!lua_isnoneornil(L, 1)) read_outcome(L, &outcome);
    if (game->state.outcome.over) return 0;
    game->state.outcome = outcome;
    push_outcome(L, &outcome);
    emit_event(L, game, EVENT_FINISHED, 1);
    return 0;
}

static void set_hold(lua_State *L, TextList *holds, const char *label, bool held) {
    size_t at = 0;
    while (at < holds->count && !text_equal(holds->items[at], label)) at++;
    if (held && at == holds->count) {
        if (at == MAX_HOLDS) vm_raise(L, "game.freeze: too many labels at once; the limit is %d", MAX_HOLDS);
        ARRAY_PUSH(*holds, text_copy(label));
    } else if (!held && at < holds->count) {
        free(holds->items[at]);
        memmove(holds->items + at, holds->items + at + 1, (--holds->count - at) * sizeof *holds->items);
    }
}

/* game.freeze(frozen, [label]) */
static int api_freeze(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.freeze");
    bool frozen = check_boolean(L, 1, "game.freeze: the argument");
    char buffer[NAME_SIZE];
    if (lua_isnoneornil(L, 2)) game->state.frozen_by = frozen ? acting_mod(L, game) : NOBODY;
    else set_hold(L, &game->state.holds, check_label(L, 2, "game.freeze: the label", buffer), frozen);
    return 0;
}

/* game.autopilot(player, [on]) */
static int api_autopilot(lua_State *L) {
    bool sets = !lua_isnoneornil(L, 2);
    State *state = &game_in_phase(L, sets ? PHASE_PLAY : PHASE_READ, "game.autopilot")->state;
    int player = check_player(L, 1);
    if (sets && check_boolean(L, 2, "game.autopilot: 'on'")) state->bots |= 1U << player;
    else if (sets) state->bots &= ~(1U << player);
    lua_pushboolean(L, is_piloted(state, player));
    return 1;
}

void course_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {
        {"finish", api_finish}, {"freeze", api_freeze}, {"autopilot", api_autopilot}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
