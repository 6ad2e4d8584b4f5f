/* Sound definitions. They and their files are checked with or without speakers. */
#include "audio/sample.h"
#include "game/declare/declare.h"
#include "game/declare/tones.h"

enum { MAX_DECODED_MEGABYTES = 256 };

const char *const WAVE_NAMES[] = {"sine", "triangle", "square", "saw", "noise", NULL};

enum { FIRST_TONE_FIELD = 4 };
static const SchemaField FIELDS[] = {
    {.name = "layers", .type = VALUE_TABLE},
    {.name = "file", .type = VALUE_FILE},
    {.name = "vary", .type = VALUE_NUMBER, .max = 1},
    {.name = "help", .type = VALUE_STRING},
    [FIRST_TONE_FIELD] = {.name = "wave", .type = VALUE_STRING, .choices = WAVE_NAMES},
    {.name = "frequency", .type = VALUE_RANGE, .min = 1, .max = 20000},
    {.name = "notes", .type = VALUE_TABLE},
    {.name = "duration", .type = VALUE_NUMBER, .min = 0.001, .max = 10},
    {.name = "delay", .type = VALUE_NUMBER, .max = 10},
    {.name = "attack", .type = VALUE_NUMBER, .max = 10},
    {.name = "decay", .type = VALUE_NUMBER, .max = 100},
    {.name = "volume", .type = VALUE_NUMBER, .max = 1},
    {.name = "lowpass", .type = VALUE_RANGE, .min = 1, .max = 20000},
    {.name = "vibrato", .type = VALUE_TABLE},
    {0},
};
static const Schema TONE_SCHEMA = {.fields = FIELDS + FIRST_TONE_FIELD};

Slide field_slide(lua_State *L, int table, const char *name, Slide fallback) {
    Vec2 range = field_range(L, table, name, (Vec2){fallback.from, fallback.to});
    return (Slide){(float)range.x, (float)range.y};
}

/* Of the list on top of the stack. */
static float check_item(lua_State *L, int position, const char *what, double max) {
    lua_rawgeti(L, -1, position);
    double value = check_number(L, lua_gettop(L), what, 0, max);
    lua_pop(L, 1);
    return (float)value;
}

static void read_notes(lua_State *L, int table, const char *what, Tone *tone) {
    what = lua_pushfstring(L, "%s: 'notes'", what);
    if (raw_field(L, table, "notes") != LUA_TNIL) tone->note_count = check_list(L, lua_gettop(L), what, TONE_MAX_NOTES);
    for (int i = 0; i < tone->note_count; i++) tone->notes[i] = check_item(L, i + 1, what, 20000);
    lua_pop(L, 2);
}

void read_vibrato(lua_State *L, int table, const char *what, float *hertz, float *share) {
    int top = lua_gettop(L);
    const char *rate = lua_pushfstring(L, "%s: the hertz of 'vibrato'", what);
    const char *depth = lua_pushfstring(L, "%s: the depth of 'vibrato'", what);
    what = lua_pushfstring(L, "%s: 'vibrato'", what);
    if (raw_field(L, table, "vibrato") != LUA_TNIL) {
        if (check_list(L, lua_gettop(L), what, 2) != 2) vm_raise(L, "%s must be { hertz, depth }", what);
        *hertz = check_item(L, 1, rate, 200);
        *share = check_item(L, 2, depth, 1);
    }
    lua_settop(L, top);
}

static Tone read_tone(lua_State *L, int table, const char *what) {
    Tone tone = TONE_DEFAULT;
    tone.wave = (Wave)field_choice(L, table, "wave", WAVE_NAMES, (int)tone.wave);
    tone.frequency = field_slide(L, table, "frequency", tone.frequency);
    tone.lowpass = field_slide(L, table, "lowpass", tone.lowpass);
    tone.duration = (float)field_number(L, table, "duration", tone.duration);
    tone.delay = (float)field_number(L, table, "delay", tone.delay);
    tone.attack = (float)field_number(L, table, "attack", tone.attack);
    tone.decay = (float)field_number(L, table, "decay", tone.decay);
    tone.volume = (float)field_number(L, table, "volume", tone.volume);
    read_notes(L, table, what, &tone);
    read_vibrato(L, table, what, &tone.vibrato_rate, &tone.vibrato_depth);
    return tone;
}

Tone check_tone(lua_State *L, int index, const char *what) {
    index = lua_absindex(L, index);
    schema_check(L, index, &TONE_SCHEMA, what);
    return read_tone(L, index, what);
}

/* From the list on top of the stack. */
static void read_layers(lua_State *L, const char *what, Sound *sound) {
    int list = lua_gettop(L);
    sound->layer_count = check_list(L, list, lua_pushfstring(L, "%s: 'layers'", what), SOUND_MAX_LAYERS);
    if (!sound->layer_count) vm_raise(L, "%s: 'layers' needs at least one tone", what);
    for (int i = 0; i < sound->layer_count; i++) {
        const char *layer = lua_pushfstring(L, "%s: layer %d", what, i + 1);
        lua_rawgeti(L, list, i + 1);
        sound->layers[i] = check_tone(L, -1, layer);
        lua_settop(L, list);
    }
}

/* Leaves `key` and `sample` to the caller. */
static void read_sound(lua_State *L, int table, const char *what, Sound *sound) {
    table = lua_absindex(L, table);
    luaL_checkstack(L, LUA_MINSTACK, what);
    memset(sound, 0, sizeof *sound);
    sound->vary = (float)field_number(L, table, "vary", 0);
    sound->volume = (float)field_number(L, table, "volume", 1);
    Tone plain = read_tone(L, table, what);
    if (raw_field(L, table, "layers") != LUA_TNIL) read_layers(L, what, sound);
    lua_pop(L, 1);
    if (field_string(L, table, "file", NULL)) {
        sound->layer_count = 0;
    } else if (!sound->layer_count) {
        sound->layers[sound->layer_count++] = plain;
        sound->volume = 1;
    }
}

static void check_sound(lua_State *L, int table, const char *what) {
    Sound sound;
    read_sound(L, table, what, &sound);
}

const Schema SOUND_SCHEMA = {.fields = FIELDS, .check = check_sound};

/* Of the last sound. Returns how many frames it adds to those of the others. */
static size_t load_file(lua_State *L, Game *game, const Definition *definition, const char *stored, size_t frames) {
    const ModFile *file = read_asset(L, stored);
    Error error;
    vm_suspend_budget(L);
    Sample *sample = ARRAY_LAST(game->code.sounds).sample = sample_load(file->data, file->size, file->hash, &error);
    vm_resume_budget(L);
    for (size_t i = 0; sample && i + 1 < game->code.sounds.count; i++)
        if (game->code.sounds.items[i].sample == sample) return 0;
    if (sample && frames + sample->frame_count <= (MAX_DECODED_MEGABYTES << 20) / SAMPLE_FRAME_SIZE)
        return sample->frame_count;
    if (sample)
        error_set(&error, "brings the sound files past their limit of %d MB in all, once decoded",
                  MAX_DECODED_MEGABYTES);
    sample_trim_cache();
    vm_raise_at(L, definition_place(definition, "file"), "sound '%s': '%s' %s", definition->name, file->path,
                error.text);
}

void sounds_compile(lua_State *L, Game *game) {
    size_t frames = 0;
    ARRAY_EACH (definition, kind_at(game, KIND_SOUND)->definitions) {
        ARRAY_PUSH(game->code.sounds, (Sound){0});
        if (definition->removed) continue;
        Sound *sound = &ARRAY_LAST(game->code.sounds);
        push_ref(L, definition->value);
        read_sound(L, -1, definition->name, sound);
        const char *file = field_string(L, lua_gettop(L), "file", NULL);
        if (file) frames += load_file(L, game, definition, file, frames);
        lua_pop(L, 1);
        /* By content too, so that a loop plays on through a reload unless it was edited. */
        sound->key = hash_bytes(sound, sizeof *sound) ^ hash_bytes(definition->name, strlen(definition->name));
    }
    sample_trim_cache();
}
