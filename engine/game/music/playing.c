/* game.music, which sets the state, and what that state asks of the speakers. */
#include "game/music/music.h"

#define USUAL_FADE 1.0f

static const SchemaField OPTIONS[] = {{.name = "layers"}, {.name = "volume"},  {.name = "lowpass"},
                                      {.name = "fade"},   {.name = "restart"}, {0}};

static const char *name_of(const Game *game, int track) { return definition_at(game, KIND_MUSIC, track)->name; }

static int check_layer(lua_State *L, int index, const Game *game, int track_index) {
    const Track *track = game->code.tracks.items[track_index];
    const char *name = check_string(L, index, "game.music: a layer's name");
    int found = track_find_layer(track, name);
    if (found >= 0) return found;
    Suggestion nearest = {.wrong = name};
    for (int i = 0; i < track->layer_count; i++) suggestion_offer(&nearest, track->layers[i].name);
    vm_raise(L, "game.music: '%s' has no layer '%s'%s", name_of(game, track_index), name, suggestion_text(&nearest));
}

/* A list names all that play. A map names those that do not simply play. */
static void read_layers(lua_State *L, int table, const Game *game, MusicState *music) {
    check_type(L, table, "game.music: 'layers'", LUA_TTABLE);
    if (music->track == NO_TRACK) return;
    bool has_list = false, has_names = false;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        has_list |= lua_type(L, -2) == LUA_TNUMBER;
        has_names |= lua_type(L, -2) != LUA_TNUMBER;
    }
    music->only_named = has_list || !has_names;
    if (music->only_named) memset(music->mix.levels, 0, sizeof music->mix.levels);
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1))
        if (lua_type(L, -2) == LUA_TNUMBER && lua_toboolean(L, -1))
            music->mix.levels[check_layer(L, lua_gettop(L), game, music->track)] = 1;
    for (lua_pushnil(L); lua_next(L, table); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        if (lua_type(L, value - 1) == LUA_TNUMBER) continue;
        float *level = &music->mix.levels[check_layer(L, value - 1, game, music->track)];
        char what[NAME_SIZE + 64];
        TEXT_JOIN(what, sizeof what, "game.music: layer '", lua_tostring(L, value - 1),
                  "', unless it is true or false,");
        if (lua_isboolean(L, value)) *level = (float)lua_toboolean(L, value);
        else *level = (float)check_number(L, value, what, 0, MUSIC_LOUDEST);
    }
}

/* True if it is to begin again. */
static bool read_options(lua_State *L, const Game *game, MusicState *music) {
    bool restart = false;
    check_type(L, 2, "game.music: the options", LUA_TTABLE);
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        const char *key = lua_type(L, value - 1) == LUA_TSTRING ? lua_tostring(L, value - 1) : "";
        if (text_equal(key, "layers")) {
            read_layers(L, value, game, music);
        } else if (text_equal(key, "volume")) {
            music->mix.volume = (float)check_number(L, value, "game.music: 'volume'", 0, MUSIC_LOUDEST);
        } else if (text_equal(key, "lowpass")) {
            if (!lua_toboolean(L, value)) continue; /* For `slow and 600`. */
            music->mix.lowpass =
                (float)check_number(L, value, "game.music: 'lowpass'", MUSIC_LOWEST_CUTOFF, MUSIC_UNFILTERED);
        } else if (text_equal(key, "fade")) {
            music->fade = (float)check_number(L, value, "game.music: 'fade'", 0, MUSIC_LONGEST_FADE);
        } else if (text_equal(key, "restart")) {
            restart = check_boolean(L, value, "game.music: 'restart'");
        } else {
            schema_unknown_field(L, value - 1, OPTIONS, "game.music");
        }
    }
    return restart;
}

static int check_track(lua_State *L, const Game *game) {
    if (lua_isboolean(L, 1) && !lua_toboolean(L, 1)) return NO_TRACK;
    if (lua_type(L, 1) != LUA_TSTRING) value_error(L, 1, "game.music: the track", "a name, or false for silence");
    int track = check_definition(L, 1, KIND_MUSIC, calling_mod(L), "game.music");
    return game->code.tracks.items[track] ? track : NO_TRACK;
}

/* game.music(track, options) */
static int api_music(lua_State *L) {
    Game *game = game_in_phase(L, PHASE_PLAY, "game.music");
    State *state = &game->state;
    /* Handlers may overrule each other on every tick, and the last of them must not be for ever beginning again. */
    const MusicState *before = state->is_ticking ? &state->music_before_tick : &state->music;
    MusicState music = {.track = check_track(L, game),
                        .mod = acting_mod(L, game),
                        .began = state->tick,
                        .fade = before->track == NO_TRACK ? 0 : USUAL_FADE,
                        .mix = music_mix_plain(1)};
    bool restart = !lua_isnoneornil(L, 2) && read_options(L, game, &music);
    if (state->music.track != NO_TRACK && state->music.mod > music.mod) return 0;
    if (music.track == state->music.track) before = &state->music;
    if (music.track == before->track && !restart) {
        music.began = before->began;
        music.fade = before->fade;
    }
    state->music = music;
    return 0;
}

void music_bind(lua_State *L, int mod) {
    static const luaL_Reg FUNCTIONS[] = {{"music", api_music}, {0}};
    bind_functions(L, FUNCTIONS, mod);
}

static MusicWish wish_for(const Game *game, const MusicState *music, double seconds) {
    MusicWish wish = {.seconds = seconds, .fade = music->fade, .mix = music->mix};
    if (music->track == NO_TRACK) return wish;
    const char *name = name_of(game, music->track);
    wish.track = game->code.tracks.items[music->track];
    wish.take = hash_bytes(name, strlen(name)) ^ music->began;
    return wish;
}

MusicWish game_music(const Game *game) {
    const State *state = &game->state;
    return wish_for(game, &state->music, (double)(state->tick - state->music.began) / TICKS_PER_SECOND);
}

MusicWish game_title_music(const Game *game) {
    int track = game->code.title_music ? game_find(game, KIND_MUSIC, game->code.title_music) : NO_TRACK;
    return wish_for(game, &(MusicState){track, .began = LAST_TICK, .fade = MUSIC_SCENE_FADE, .mix = music_mix_plain(1)},
                    0);
}

/* So that a test can compare it with the 0.3 that a mod gave. */
static double as_written(float number) {
    char text[32];
    snprintf(text, sizeof text, "%.6g", number);
    return strtod(text, NULL);
}

void push_music(lua_State *L, const Game *game) {
    MusicWish wish = game_music(game);
    if (!wish.track) {
        lua_pushnil(L);
        return;
    }
    lua_newtable(L);
    set_string(L, "track", name_of(game, game->state.music.track));
    set_number(L, "seconds", wish.seconds);
    set_number(L, "volume", as_written(wish.mix.volume));
    if (wish.mix.lowpass < MUSIC_UNFILTERED) set_number(L, "lowpass", as_written(wish.mix.lowpass));
    lua_newtable(L);
    for (int i = 0; i < wish.track->layer_count; i++)
        if (wish.mix.levels[i] > 0) append_string(L, wish.track->layers[i].name);
    lua_setfield(L, -2, "layers");
}
