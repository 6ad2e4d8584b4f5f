/* game.notice and game.notices: what a tick tells `draw`, without its being state. */
#include "game/bind/bind.h"
#include "game/declare/declare.h"

_Static_assert((int)NOTICE_NAME_SIZE >= (int)NAME_SIZE, "a full name fits");

static void copy_short_text(lua_State *L, int index, const char *what, char out[static NOTICE_TEXT_SIZE]) {
    const char *text = check_string(L, index, what);
    size_t size = strlen(text);
    if (size >= NOTICE_TEXT_SIZE) vm_raise(L, "%s is longer than the limit of %d bytes", what, NOTICE_TEXT_SIZE - 1);
    memcpy(out, text, size + 1);
}

/* With its key just below it, on top of the stack. */
static NoticeValue check_value(lua_State *L) {
    NoticeValue value = {0};
    int index = lua_gettop(L);
    copy_short_text(L, index - 1, "game.notice: a value's name", value.key);
    if (text_equal(value.key, "age")) vm_raise(L, "game.notice: 'age' is filled in by game.notices; use another name");
    char what[NOTICE_TEXT_SIZE + 32];
    TEXT_JOIN(what, sizeof what, "game.notice: '", value.key, "'");
    if (lua_type(L, index) == LUA_TNUMBER) {
        value.type = NOTICE_NUMBER;
        value.number = check_number(L, index, what, ANY_NUMBER);
    } else if (lua_isboolean(L, index)) {
        value.type = NOTICE_BOOLEAN;
        value.boolean = lua_toboolean(L, index);
    } else if (lua_type(L, index) == LUA_TSTRING) {
        value.type = NOTICE_TEXT;
        copy_short_text(L, index, what, value.text);
    } else {
        value_error(L, index, what, "a number, a boolean or a short string");
    }
    return value;
}

static const char *check_full_name(lua_State *L, const char *what, char buffer[static NAME_SIZE]) {
    return qualify(game_of(L), check_name(L, 1, what), calling_mod(L), buffer);
}

/* game.notice(name, seconds, values) */
static int api_notice(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.notice");
    char buffer[NAME_SIZE];
    Notice notice = {0};
    snprintf(notice.name, sizeof notice.name, "%s", check_full_name(L, "game.notice: the name", buffer));
    notice.seconds = check_number(L, 2, "game.notice: 'seconds'", 0, NOTICE_MAX_SECONDS);
    if (!lua_isnoneornil(L, 3)) {
        check_type(L, 3, "game.notice: 'values'", LUA_TTABLE);
        for (lua_pushnil(L); lua_next(L, 3); lua_pop(L, 1)) {
            if (notice.value_count == NOTICE_MAX_VALUES)
                vm_raise(L, "game.notice: too many values; the limit is %d", NOTICE_MAX_VALUES);
            notice.values[notice.value_count++] = check_value(L);
        }
    }
    cues_add_notice(game->now.cues, game->state.tick, &notice);
    return 0;
}

static void push_notice(lua_State *L, const Notice *notice, double age) {
    lua_createtable(L, 0, notice->value_count + 1);
    set_number(L, "age", age);
    for (const NoticeValue *value = notice->values; value < notice->values + notice->value_count; value++) {
        if (value->type == NOTICE_NUMBER) push_tidy_number(L, value->number);
        else if (value->type == NOTICE_BOOLEAN) lua_pushboolean(L, value->boolean);
        else lua_pushstring(L, value->text);
        lua_setfield(L, -2, value->key);
    }
}

/* game.notices(name) */
static int api_notices(lua_State *L) {
    const Drawing *drawing = &game_in_phase(L, PHASE_DRAW, "game.notices")->now.drawing;
    char buffer[NAME_SIZE];
    const char *name = check_full_name(L, "game.notices: the name", buffer);
    lua_newtable(L);
    if (!drawing->notices) return 1;
    ARRAY_EACH (notice, *drawing->notices) {
        double age = notice_age(notice, drawing->fraction);
        if (age >= notice->seconds || !text_equal(notice->name, name)) continue;
        push_notice(L, notice, age);
        append(L);
    }
    return 1;
}

void notices_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"notice", api_notice}, {"notices", api_notices}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}
