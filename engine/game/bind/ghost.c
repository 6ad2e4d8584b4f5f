/* game.ghost, and running a game's `ghost_report`. */
#include "game/bind/bind.h"
#include "game/standing.h"
#include "vm/codec/literal.h"

void ghost_name_report(lua_State *L, Game *game, int options) {
    const char *name = field_string(L, options, "ghost_report", NULL);
    if (!name) return;
    if (!text_ends_with(name, ".lua") || strchr(name, ':'))
        vm_raise(L, "game.about: 'ghost_report' must be one of this mod's Lua files, such as \"ghost_report.lua\"");
    game->code.ghost_report = check_asset(L, calling_mod(L), name);
    game->code.ghost_reporter = calling_mod(L);
    game->code.about.has_ghosts = true;
}

typedef struct {
    const char *mod;
    const ModFile *file;
    Report *report;
} Reporting;

static void push_compiled(lua_State *L, Game *game, const Reporting *reporting, const char *name) {
    Handles *handles = &game->handles;
    if (!handles->report || handles->report_hash != reporting->file->hash) {
        int mod = mod_set_index(game->code.set, reporting->mod);
        if (mod < 0) vm_raise_at(L, name, "the replay does not have the mod '%s'", reporting->mod);
        push_ref(L, game->code.mods[mod].environment);
        vm_load(L, name, reporting->file->data, reporting->file->size, lua_gettop(L));
        int compiled = luaL_ref(L, LUA_REGISTRYINDEX);
        if (handles->report) luaL_unref(L, LUA_REGISTRYINDEX, handles->report);
        handles->report = compiled;
        handles->report_hash = reporting->file->hash;
    }
    push_ref(L, handles->report);
}

static void report_body(lua_State *L, void *context) {
    const Reporting *reporting = context;
    Game *game = game_of(L);
    for (int i = 0; i < MAX_OF(lens_count(game), 1); i++)
        game->now.lenses[i] = camera_lens(game, i, game->now.drawing.fraction);
    set_phase(game, PHASE_DRAW);
    const char *name = lua_pushfstring(L, "%s/%s", reporting->mod, reporting->file->path);
    push_compiled(L, game, reporting, name);
    lua_call(L, 0, 1);
    int table = lua_gettop(L);
    if (!lua_istable(L, table) || raw_field(L, table, "score") != LUA_TNUMBER || !isfinite(lua_tonumber(L, -1)))
        vm_raise_at(L, name, "a ghost's report must return a table with a number called 'score'");
    const char *text = literal_write(L, table, lua_pushfstring(L, "%s: the report", name), REPORT_MAX_BYTES);
    reporting->report->score = lua_tonumber(L, table + 1);
    reporting->report->text.count = 0;
    bytes_printf(&reporting->report->text, "%s", text);
}

bool game_report(Game *game, const Game *reporter, double fraction, Report *report, VmFailure *failure) {
    *failure = (VmFailure){0};
    if (!reporter->code.ghost_report) return error_set(&failure->error, "the game no longer has a 'ghost_report'");
    Reporting reporting = {mod_id(reporter, reporter->code.ghost_reporter), reporter->code.ghost_report, report};
    Drawing last_frame = game->now.drawing;
    game->now.drawing = (Drawing){.fraction = fraction};
    bool ok = run_guarded(game, report_body, &reporting, VM_TICK_BUDGET, NULL, failure);
    game->now.drawing = last_frame;
    return ok;
}

void push_standing(lua_State *L, const Standing *standing) {
    static const char *const STATES[] = {"waiting", "flying", "ended", "lost"};
    if (!standing) {
        lua_pushnil(L);
        return;
    }
    lua_newtable(L);
    set_string(L, "state", STATES[standing->state]);
    push_tidy_number(L, standing->score);
    lua_setfield(L, -2, "score");
    push_tidy_number(L, standing->lead);
    lua_setfield(L, -2, "lead");
    if (!standing->report) return;
    literal_read(L, standing->report);
    lua_setfield(L, -2, "report");
}

/* game.ghost() */
static int api_ghost(lua_State *L) {
    push_standing(L, game_in_phase(L, PHASE_DRAW, "game.ghost")->now.drawing.standing);
    return 1;
}

void ghost_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"ghost", api_ghost}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
