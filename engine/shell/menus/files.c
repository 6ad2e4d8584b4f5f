/* The shell's functions for settings and scores. */
#include "shell/binding.h"

#include "user/scores.h"

enum { MOST_SCORES_OF_A_KIND = 100 };

static int setting(lua_State *L) {
    Setting which = (Setting)check_choice(L, 1, "shell.setting", SETTING_NAMES);
    int value = user_of(L)->setting[which];
    if (setting_is_switch(which)) lua_pushboolean(L, value);
    else lua_pushinteger(L, value);
    return 1;
}

static int set_setting(lua_State *L) {
    const char *what = "shell.set_setting";
    Setting which = (Setting)check_choice(L, 1, what, SETTING_NAMES);
    int value = setting_is_switch(which) ? check_boolean(L, 2, what) : (int)check_integer(L, 2, what, 0, 100);
    window_change_setting(window_of(L), which, value);
    return 0;
}

static int recall(lua_State *L) {
    const UserLine *line = user_file_find(&user_of(L)->settings, check_name(L, 1, "shell.recall"));
    push_text_list(L, line ? &line->values : &(TextList){0});
    return 1;
}

static int remember(lua_State *L) {
    const char *what = "shell.remember", *key = check_name(L, 1, what), *values[256];
    int count = check_list(L, 2, what, COUNT_OF(values));
    for (int i = 0; i < count; i++) {
        lua_rawgeti(L, 2, i + 1);
        values[i] = check_string(L, lua_gettop(L), what); /* The list keeps it alive. */
        lua_pop(L, 1);
    }
    user_file_change(&user_of(L)->settings, CHANGE_SET, key, values, (size_t)count);
    user_settings_changed(user_of(L));
    window_of(L)->wishes.redraw = true;
    return 0;
}

static void push_score(lua_State *L, const Score *score) {
    lua_newtable(L);
    set_number(L, "points", score->points);
    set_string(L, "initials", score->initials);
    set_string(L, "date", score->date);
    set_string(L, "summary", score->summary);
    set_boolean(L, "practice", score->practice);
}

static int scores(lua_State *L) {
    const char *board = check_string(L, 1, "shell.scores");
    user_file_refresh(&user_of(L)->scores);
    Scores found = scores_of(&user_of(L)->scores, board);
    int counts[2] = {0};
    lua_newtable(L);
    ARRAY_EACH (score, found)
        if (counts[score->practice]++ < MOST_SCORES_OF_A_KIND) {
            push_score(L, score);
            append(L);
        }
    ARRAY_FREE(found);
    return 1;
}

static int boards(lua_State *L) {
    user_file_refresh(&user_of(L)->scores);
    TextList found = scores_boards(&user_of(L)->scores);
    push_text_list(L, &found);
    text_list_free(&found);
    return 1;
}

static int todays_date(lua_State *L) {
    lua_pushinteger(L, (lua_Integer)utc_date());
    return 1;
}

static const char *string_field(lua_State *L, int table, const char *field) {
    lua_getfield(L, table, field);
    return check_string(L, lua_gettop(L), field);
}

static Score check_score(lua_State *L, const char *what) {
    Score score = {.board = check_string(L, 1, what)};
    check_type(L, 2, what, LUA_TTABLE);
    score.initials = string_field(L, 2, "initials");
    score.date = string_field(L, 2, "date");
    score.summary = string_field(L, 2, "summary");
    lua_getfield(L, 2, "practice");
    score.practice = lua_toboolean(L, -1);
    lua_getfield(L, 2, "points");
    score.points = luaL_checknumber(L, -1);
    return score;
}

static int add_score(lua_State *L) {
    Score score = check_score(L, "shell.add_score");
    scores_add(&user_of(L)->scores, &score);
    return 0;
}

static int sign_score(lua_State *L) {
    const char *initials = check_string(L, 3, "shell.sign_score");
    Score score = check_score(L, "shell.sign_score");
    scores_sign(&user_of(L)->scores, &score, initials);
    return 0;
}

const luaL_Reg SHELL_FILES[] = {
    {"setting", setting},   {"set_setting", set_setting}, {"recall", recall},
    {"remember", remember}, {"boards", boards},           {"utc_date", todays_date},
    {"scores", scores},     {"add_score", add_score},     {"sign_score", sign_score},
    {NULL, NULL},
};
