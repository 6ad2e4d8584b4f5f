#include "game/bind/sounds.h"

#include "audio/sample.h"
#include "game/binding.h"
#include "game/declare/sounds.h"

enum { LOG_SIZE = 4096, MAX_DECODED_MEGABYTES = 256 };

typedef struct {
    Sound sound;
    uint64_t loop_logged; /* What `logged` was just after its loop was last noted. */
} Compiled;

struct Sounds {
    Compiled *items; /* By index in their kind. */
    size_t count, sampled_frames;
    int log[LOG_SIZE]; /* A ring of the latest sounds played. */
    uint64_t logged, read;
};

static bool is_counted(const Sounds *sounds, const Sound *sound) {
    for (const Compiled *earlier = sounds->items; &earlier->sound != sound; earlier++)
        if (earlier->sound.sample == sound->sample) return true;
    return false;
}

static void load_file(lua_State *L, Sounds *sounds, const Definition *definition, const char *stored, Sound *sound) {
    const ModFile *file = read_asset(L, stored);
    Error error;
    vm_suspend_budget(L);
    sound->sample = sample_load(file->data, file->size, file->hash, &error);
    vm_resume_budget(L);
    if (sound->sample) {
        if (!is_counted(sounds, sound)) sounds->sampled_frames += sound->sample->frame_count;
        if (sounds->sampled_frames <= (MAX_DECODED_MEGABYTES << 20) / SAMPLE_FRAME_SIZE) return;
        error_set(&error, "brings the sound files past their limit of %d MB in all, once decoded",
                  MAX_DECODED_MEGABYTES);
    }
    sample_trim_cache();
    vm_raise_at(L, definition_place(definition, "file"), "sound '%s': '%s' %s", definition->name, file->path,
                error.text);
}

void sounds_compile(lua_State *L, Game *game) {
    Sounds *sounds = game->sounds = NEW(Sounds);
    sounds->count = game->kinds.items[KIND_SOUND]->definitions.count;
    sounds->items = mem_zeroed(sounds->count, sizeof *sounds->items);
    for (size_t i = 0; i < sounds->count; i++) {
        const Definition *definition = definition_at(game, KIND_SOUND, (int)i);
        if (definition->removed) continue;
        Sound *sound = &sounds->items[i].sound;
        push_ref(L, definition->value);
        read_sound(L, -1, definition->name, sound);
        const char *file = field_string(L, lua_gettop(L), "file", NULL);
        if (file) load_file(L, sounds, definition, file, sound);
        lua_pop(L, 1);
        /* By content too, so that a loop plays on through a reload unless it was edited. */
        sound->key = hash_bytes(sound, sizeof *sound) ^ hash_bytes(definition->name, strlen(definition->name));
    }
    sample_trim_cache();
}

void sounds_free(Game *game) {
    if (!game->sounds) return;
    for (size_t i = 0; i < game->sounds->count; i++) sample_release(game->sounds->items[i].sound.sample);
    free(game->sounds->items);
    free(game->sounds);
    game->sounds = NULL;
}

void sounds_end_tick(Game *game) {
    if (!game->host->quiet) speakers_end_tick(game->host->speakers);
}

static uint64_t first_unread(const Sounds *sounds) {
    return sounds->logged - sounds->read > LOG_SIZE ? sounds->logged - LOG_SIZE : sounds->read;
}

void sounds_push_played(lua_State *L, Game *game) {
    Sounds *sounds = game->sounds;
    lua_newtable(L);
    lua_Integer count = 0;
    for (uint64_t i = first_unread(sounds); i < sounds->logged; i++) {
        lua_pushstring(L, definition_at(game, KIND_SOUND, sounds->log[i % LOG_SIZE])->name);
        lua_rawseti(L, -2, ++count);
    }
    sounds->read = sounds->logged;
}

typedef struct {
    const char *call, *options, *x, *volume, *pitch;
} Wording;
#define WORDING(call)                                                                                                  \
    { call, call ": the options", call ": 'x'", call ": 'volume'", call ": 'pitch'" }

static float pan_at(const Game *game, double x) {
    return (float)clamp(2 * x / world_field(game->world).size.x - 1, -1, 1);
}

static Playing check_playing(lua_State *L, const Game *game, const Wording *what) {
    static const SchemaField options[] = {{.name = "x"}, {.name = "volume"}, {.name = "pitch"}, {0}};
    Playing playing = PLAYING_PLAIN;
    if (lua_isnoneornil(L, 2)) return playing;
    if (is_entity(L, 2)) {
        playing.pan = pan_at(game, game->bodies->number[BODY_X][check_entity(L, 2, what->call)]);
        return playing;
    }
    if (!lua_istable(L, 2)) value_error(L, 2, what->options, "a table or an entity");
    for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
        int value = lua_gettop(L);
        const char *key = lua_type(L, value - 1) == LUA_TSTRING ? lua_tostring(L, value - 1) : "";
        if (text_equal(key, "x")) playing.pan = pan_at(game, check_number(L, value, what->x, ANY_NUMBER));
        else if (text_equal(key, "volume")) playing.volume = (float)check_number(L, value, what->volume, 0, 1e15);
        else if (text_equal(key, "pitch")) playing.pitch = (float)check_number(L, value, what->pitch, 0, 1e15);
        else schema_unknown_field(L, value - 1, options, what->call);
    }
    return playing;
}

static int play(lua_State *L, const Wording *what, bool looping) {
    Game *game = game_in_phase(L, PHASE_PLAY, what->call);
    int index = check_definition(L, 1, KIND_SOUND, calling_mod(L), what->call);
    Playing playing = check_playing(L, game, what);
    if (game->host->quiet || definition_at(game, KIND_SOUND, index)->removed) return 0;

    Sounds *sounds = game->sounds;
    Compiled *compiled = &sounds->items[index];
    (looping ? speakers_loop : speakers_play)(game->host->speakers, &compiled->sound, playing);
    if (looping && compiled->loop_logged > first_unread(sounds)) return 0;
    sounds->log[sounds->logged++ % LOG_SIZE] = index;
    if (looping) compiled->loop_logged = sounds->logged;
    return 0;
}

/* game.sound(sound, options) */
static int api_sound(lua_State *L) { return play(L, &(const Wording)WORDING("game.sound"), false); }

/* game.loop(sound, options) */
static int api_loop(lua_State *L) { return play(L, &(const Wording)WORDING("game.loop"), true); }

void sounds_bind(lua_State *L, int mod) {
    static const luaL_Reg functions[] = {{"sound", api_sound}, {"loop", api_loop}, {NULL, NULL}};
    bind_functions(L, functions, mod);
}
