/* Definitions of music. They and their files are checked with or without speakers. */
#include "game/declare/tones.h"
#include "game/music/music.h"

enum { MAX_TRACKS = 256, MAX_NOTES_IN_ALL = 1000000, MAX_LIST_DEPTH = 16 };

static const SchemaField FIELDS[] = {
    {.name = "file", .type = VALUE_FILE},
    {.name = "loop", .type = VALUE_BOOLEAN},
    {.name = "volume", .type = VALUE_NUMBER, .max = MUSIC_LOUDEST},
    {.name = "bpm", .type = VALUE_NUMBER, .min = 20, .max = 400},
    {.name = "beats", .type = VALUE_INTEGER, .min = 1, .max = 16},
    {.name = "chords", .type = VALUE_ANY},
    {.name = "layers", .type = VALUE_TABLE},
    {.name = "echo_beats", .type = VALUE_NUMBER, .min = 0.05, .max = 2},
    {.name = "echo_feedback", .type = VALUE_NUMBER, .max = 0.9},
    {.name = "help", .type = VALUE_STRING},
    {0},
};

static const Schema LAYER_SCHEMA = {
    .fields = (const SchemaField[]){
        {.name = "pattern", .type = VALUE_ANY, .required = true},
        {.name = "instrument", .type = VALUE_STRING, .choices = INSTRUMENT_NAMES},
        {.name = "volume", .type = VALUE_NUMBER, .max = MUSIC_LOUDEST},
        {.name = "pan", .type = VALUE_NUMBER, .min = -1, .max = 1},
        {.name = "echo", .type = VALUE_NUMBER, .max = 1},
        {.name = "transpose", .type = VALUE_NUMBER, .min = -PATTERN_MAX_SHIFT, .max = PATTERN_MAX_SHIFT},
        {.name = "wave", .type = VALUE_STRING, .choices = WAVE_NAMES},
        {.name = "attack", .type = VALUE_NUMBER, .max = 10},
        {.name = "decay", .type = VALUE_NUMBER, .min = 0.005, .max = 20},
        {.name = "sustain", .type = VALUE_NUMBER, .max = 1},
        {.name = "release", .type = VALUE_NUMBER, .max = 10},
        {.name = "gate", .type = VALUE_NUMBER, .min = 0.05, .max = 1},
        {.name = "lowpass", .type = VALUE_RANGE, .min = MUSIC_LOWEST_CUTOFF, .max = MUSIC_UNFILTERED},
        {.name = "highpass", .type = VALUE_NUMBER, .max = MUSIC_UNFILTERED},
        {.name = "resonance", .type = VALUE_NUMBER, .max = 1},
        {.name = "detune", .type = VALUE_NUMBER, .max = 24},
        {.name = "bend", .type = VALUE_NUMBER, .min = -48, .max = 48},
        {.name = "noise", .type = VALUE_NUMBER, .max = 1},
        {.name = "vibrato", .type = VALUE_TABLE},
        {0},
    }};

static const SchemaField LIST_FIELDS[] = {
    {.name = "times", .type = VALUE_INTEGER, .min = 1, .max = PATTERN_MAX_BARS},
    {.name = "transpose", .type = VALUE_INTEGER, .min = -PATTERN_MAX_SHIFT, .max = PATTERN_MAX_SHIFT},
    {0},
};

/* Of the table on top of the stack. Returns how many patterns it holds. */
static int check_pattern_list(lua_State *L, const char *what) {
    int list = lua_gettop(L), count = 0;
    const char *named = lua_pushfstring(L, "%s: a list of patterns", what);
    for (lua_pushnil(L); lua_next(L, list); lua_settop(L, list + 2)) {
        const SchemaField *field =
            lua_type(L, -2) == LUA_TSTRING ? schema_field(LIST_FIELDS, lua_tostring(L, -2)) : NULL;
        if (lua_isinteger(L, -2)) count++;
        else if (!field) schema_unknown_field(L, list + 2, LIST_FIELDS, named);
        else schema_check_value(L, list + 3, field, lua_pushfstring(L, "%s: '%s'", what, field->name));
    }
    if (!count) vm_raise(L, "%s is empty", named);
    lua_settop(L, list);
    return count;
}

/* Pops it. Every text adds a bar or fails, so the limit on bars also bounds the repeats. */
static void read_pattern(lua_State *L, PatternReader *reader, const char *what, int shift, int depth) {
    luaL_checkstack(L, LUA_MINSTACK, what);
    vm_check_budget(L);
    int top = lua_gettop(L);
    if (lua_type(L, top) == LUA_TSTRING) {
        Error error;
        if (!pattern_read(reader, check_string(L, top, what), shift, &error)) vm_raise(L, "%s, %s", what, error.text);
    } else if (lua_istable(L, top)) {
        if (depth == MAX_LIST_DEPTH) vm_raise(L, "%s: lists are nested more than %d deep", what, MAX_LIST_DEPTH);
        int count = check_pattern_list(L, what);
        shift += (int)field_number(L, top, "transpose", 0);
        if (abs(shift) > PATTERN_MAX_SHIFT) vm_raise(L, "%s is transposed by more than %d", what, PATTERN_MAX_SHIFT);
        for (int times = (int)field_number(L, top, "times", 1); times > 0; times--) {
            for (int i = 1; i <= count; i++) {
                lua_rawgeti(L, top, i);
                read_pattern(L, reader, what, shift, depth + 1);
            }
        }
    } else {
        value_error(L, top, lua_pushfstring(L, "%s, bar %d: the pattern", what, reader->bars + 1), "text or a list");
    }
    lua_settop(L, top - 1);
}

static void read_float(lua_State *L, int table, const char *name, float *value) {
    *value = (float)field_number(L, table, name, *value);
}

static Instrument read_instrument(lua_State *L, int table, const char *what) {
    Instrument it = instrument_preset(field_choice(L, table, "instrument", INSTRUMENT_NAMES, -1));
    it.wave = (Wave)field_choice(L, table, "wave", WAVE_NAMES, (int)it.wave);
    it.lowpass = field_slide(L, table, "lowpass", it.lowpass);
    read_float(L, table, "attack", &it.attack);
    read_float(L, table, "decay", &it.decay);
    read_float(L, table, "sustain", &it.sustain);
    read_float(L, table, "release", &it.release);
    read_float(L, table, "gate", &it.gate);
    read_float(L, table, "highpass", &it.highpass);
    read_float(L, table, "resonance", &it.resonance);
    read_float(L, table, "detune", &it.detune);
    read_float(L, table, "bend", &it.bend);
    read_float(L, table, "noise", &it.noise);
    read_vibrato(L, table, what, &it.vibrato_rate, &it.vibrato_depth);
    return it;
}

/* Its name and its table are on top of the stack. */
static void read_layer(lua_State *L, const char *what, int beats, Track *track) {
    int table = lua_gettop(L);
    if (lua_type(L, table - 1) != LUA_TSTRING)
        vm_raise(L, "%s: 'layers' must name each one, as in { bass = { pattern = \"c2\" } }", what);
    const char *name = check_name(L, table - 1, lua_pushfstring(L, "%s: a layer's name", what));
    if (strlen(name) >= LAYER_NAME_SIZE) vm_raise(L, "%s: a layer's name may have %d bytes", what, LAYER_NAME_SIZE - 1);
    if (track->layer_count == TRACK_MAX_LAYERS)
        vm_raise(L, "%s has too many layers; the limit is %d", what, TRACK_MAX_LAYERS);
    what = lua_pushfstring(L, "%s: layer '%s'", what, name);
    schema_check(L, table, &LAYER_SCHEMA, what);
    Layer *layer = &track->layers[track->layer_count++];
    snprintf(layer->name, sizeof layer->name, "%s", name);
    layer->instrument = read_instrument(L, table, what);
    layer->volume = (float)field_number(L, table, "volume", 1);
    read_float(L, table, "pan", &layer->pan);
    read_float(L, table, "echo", &layer->echo);
    read_float(L, table, "transpose", &layer->transpose);
    PatternUse use = track->chords.length > 0 ? PATTERN_OVER_CHORDS : PATTERN_ALONE;
    raw_field(L, table, "pattern");
    read_pattern(L, &(PatternReader){&layer->pattern, beats, .use = use}, what, 0, 0);
}

/* All but its file, into the loader's draft, which outlasts an error. */
static Track *read_track(lua_State *L, int table, const char *what) {
    Loader *loader = game_of(L)->now.loader;
    track_release(loader->draft_track);
    Track *track = loader->draft_track = track_create();
    luaL_checkstack(L, 2 * LUA_MINSTACK, what);
    track->loops = field_boolean(L, table, "loop", true);
    track->volume = (float)field_number(L, table, "volume", 1);
    track->bpm = field_number(L, table, "bpm", 120);
    track->echo_beats = field_number(L, table, "echo_beats", 0.75);
    track->echo_feedback = (float)field_number(L, table, "echo_feedback", 0.45);
    int top = lua_gettop(L), beats = (int)field_number(L, table, "beats", 4);
    const char *chords = lua_pushfstring(L, "%s: 'chords'", what);
    if (raw_field(L, table, "chords") != LUA_TNIL)
        read_pattern(L, &(PatternReader){&track->chords, beats, .use = PATTERN_OF_CHORDS}, chords, 0, 0);
    if (raw_field(L, table, "layers") != LUA_TNIL) {
        int layers = lua_gettop(L);
        for (push_walk(L, layers); walk_on(L, layers, layers + 1);) read_layer(L, what, beats, track);
    }
    if (!track->layer_count && !field_string(L, table, "file", NULL))
        vm_raise(L, "%s needs a 'file', or at least one of 'layers'", what);
    lua_settop(L, top);
    return track;
}

static void check_track(lua_State *L, int table, const char *what) { read_track(L, table, what); }

const Schema MUSIC_SCHEMA = {.fields = FIELDS, .check = check_track};

static void finish_track(lua_State *L, Game *game, const Definition *definition, const char *stored, Track *track) {
    const ModFile *file = stored ? read_asset(L, stored) : NULL;
    for (int mod = 0; file && !track->file.data && mod < mod_count(game); mod++) {
        void *owner = mod_keep_content(game->code.set->mods.items[mod], file);
        if (owner) track->file = (TrackFile){file->data, file->size, file->hash, owner, mod_let_content_go};
    }
    Error error;
    vm_suspend_budget(L);
    bool ok = track_finish(track, &error);
    vm_resume_budget(L);
    if (!ok && file)
        vm_raise_at(L, definition_place(definition, "file"), MUSIC_KIND " '%s': '%s' %s", definition->name, file->path,
                    error.text);
}

/* A mod can change the table that game.definition gives it, so all of it is checked again. */
static Track *compile_track(lua_State *L, Game *game, const Definition *definition) {
    int top = lua_gettop(L), table = top + 2;
    const char *what = lua_pushfstring(L, MUSIC_KIND " '%s'", definition->name);
    push_ref(L, definition->value);
    for (const SchemaField *field = FIELDS; field->name; field++) {
        const char *named = lua_pushfstring(L, "%s: '%s'", what, field->name);
        if (raw_field(L, table, field->name) != LUA_TNIL) schema_check_value(L, -1, field, named);
        lua_settop(L, table);
    }
    Track *track = read_track(L, table, what);
    finish_track(L, game, definition, field_string(L, table, "file", NULL), track);
    lua_settop(L, top);
    return track_retain(track);
}

static size_t count_notes(const Track *track) {
    size_t count = track->chords.notes.count;
    for (int i = 0; i < track->layer_count; i++) count += track->layers[i].pattern.notes.count;
    return count;
}

void tracks_name_title(lua_State *L, Game *game, int table) {
    char buffer[NAME_SIZE];
    const char *name = field_string(L, table, "title_music", NULL);
    if (!name) return;
    game->code.title_music = keep_text(game, qualify(game, name, calling_mod(L), buffer));
    game->now.loader->title_music_place = keep_text(game, vm_push_place(L));
    lua_pop(L, 1);
}

void tracks_compile(lua_State *L, Game *game) {
    size_t notes = 0, count = 0;
    ARRAY_EACH (definition, kind_at(game, KIND_MUSIC)->definitions) {
        const char *place = definition_place(definition, NULL);
        if (!definition->removed && ++count > MAX_TRACKS)
            vm_raise_at(L, place, "too many tracks of music; the limit is %d", MAX_TRACKS);
        Track *track = definition->removed ? NULL : compile_track(L, game, definition);
        ARRAY_PUSH(game->code.tracks, track);
        if (track && (notes += count_notes(track)) > MAX_NOTES_IN_ALL)
            vm_raise_at(L, place, MUSIC_KIND " '%s' brings the music past its limit of %d notes in all",
                        definition->name, MAX_NOTES_IN_ALL);
    }
    const char *title = game->code.title_music;
    if (title && game_find(game, KIND_MUSIC, title) < 0)
        vm_raise_at(L, game->now.loader->title_music_place, "game.about: 'title_music': %s",
                    describe_unknown(L, game, KIND_MUSIC, title));
}

void tracks_free(Game *game) {
    ARRAY_EACH (track, game->code.tracks) track_release(*track);
    ARRAY_FREE(game->code.tracks);
}
