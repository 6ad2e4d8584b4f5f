/* The parts of the engine's state that a game need not use. Each is a record that is left out while it is as at the
 * start, so that adding a kind of record changes no game's hash. What a mod set is dropped when that mod has gone. */
#include "game/draw/style.h"
#include "game/music/music.h"
#include "game/snapshot/snapshot.h"

typedef enum {
    RECORD_ENDING,
    RECORD_BOTS,
    RECORD_FREEZE,
    RECORD_CAMERA,
    RECORD_MODIFIER,
    RECORD_MUSIC,
    RECORD_HOLD,
    RECORD_KINDS
} RecordKind;

void additions_clear(Game *game) {
    State *state = &game->state;
    state->bots = 0;
    state->frozen_by = NOBODY;
    text_list_free(&state->holds);
    state->frozen_ticks = 0;
    state->was_frozen = false;
    state->cameras.count = 0;
    modifiers_free(game);
    state->music = (MusicState){.track = NO_TRACK};
    state->is_ticking = false;
}

static void put_numbers(Bytes *out, const double *numbers, size_t count) {
    bytes_put(out, numbers, count * sizeof *numbers);
}

static void write_camera(const Game *game, const Camera *camera, Bytes *out) {
    bytes_put_u8(out, RECORD_CAMERA);
    bytes_put_string(out, camera->name);
    bytes_put_string(out, mod_id(game, camera->mod));
    const double numbers[] = {camera->now.center.x, camera->now.center.y, camera->now.zoom,   camera->now.angle,
                              camera->area.x,       camera->area.y,       camera->area.width, camera->area.height,
                              camera->lowest_layer, camera->highest_layer};
    put_numbers(out, numbers, COUNT_OF(numbers));
    bytes_put_varint(out, camera->player + 1);
    bytes_put_u32(out, camera->background);
}

static void read_camera(Game *game, Reader *in) {
    Camera camera = {0};
    snprintf(camera.name, sizeof camera.name, "%s", reader_string(in));
    camera.mod = mod_set_index(game->code.set, reader_string(in));
    camera.now.center.x = reader_between(in, ANY_NUMBER);
    camera.now.center.y = reader_between(in, ANY_NUMBER);
    camera.now.zoom = reader_between(in, CAMERA_LEAST_ZOOM, CAMERA_MOST_ZOOM);
    camera.now.angle = reader_between(in, ANY_NUMBER);
    camera.before = camera.now;
    camera.area.x = reader_between(in, ANY_NUMBER);
    camera.area.y = reader_between(in, ANY_NUMBER);
    camera.area.width = reader_between(in, NOT_NEGATIVE);
    camera.area.height = reader_between(in, camera.area.width > 0, 1e15);
    camera.lowest_layer = (int)reader_between(in, -MOST_LAYER, MOST_LAYER);
    camera.highest_layer = (int)reader_between(in, -MOST_LAYER, MOST_LAYER);
    camera.player = (int)reader_below(in, MAX_PLAYERS + 1) - 1;
    camera.background = reader_u32(in);

    Cameras *cameras = &game->state.cameras;
    bool is_main = !camera.name[0];
    in->failed |= is_main ? cameras->count > 0 : cameras->count == MAX_LENSES;
    if (in->failed || camera.mod < 0) return;
    if (!is_main && !cameras->count) cameras->items[cameras->count++] = camera_unset(game);
    cameras->items[cameras->count++] = camera;
}

/* By name, since a reload may number the tunables afresh. */
static void write_modifiers(const Game *game, Bytes *out) {
    ARRAY_EACH (modifier, game->state.modifiers) {
        bytes_put_u8(out, RECORD_MODIFIER);
        bytes_put_string(out, game->code.tunables.items[modifier->tunable].name);
        bytes_put_string(out, modifier->label);
        put_numbers(out, (double[]){modifier->plus, modifier->times}, 2);
        bytes_put_varint(out, modifier->player + 1);
    }
}

static void read_modifier(Game *game, Reader *in) {
    int tunable = game_find(game, KIND_TUNABLE, reader_string(in));
    const char *label = reader_string(in);
    double plus = reader_between(in, ANY_NUMBER), times = reader_between(in, ANY_NUMBER);
    int player = (int)reader_below(in, MAX_PLAYERS + 1) - 1;
    in->failed |= game->state.modifiers.count == MAX_MODIFIERS;
    if (!in->failed && tunable >= 0 && is_number(&game->code.tunables.items[tunable]) && owner_of(game, label) >= 0)
        modifiers_set(game, (Modifier){tunable, (char *)label, plus, times, player});
}

static void write_ending(const Outcome *outcome, Bytes *out) {
    if (!outcome->title[0] && !outcome->winner && !outcome->unranked) return;
    bytes_put_u8(out, RECORD_ENDING);
    bytes_put_string(out, outcome->title);
    bytes_put_varint(out, outcome->winner);
    bytes_put_u8(out, outcome->unranked);
}

static void read_ending(Outcome *outcome, Reader *in) {
    snprintf(outcome->title, sizeof outcome->title, "%s", reader_string(in));
    outcome->winner = (int)reader_below(in, MAX_PLAYERS + 1);
    outcome->unranked = reader_u8(in);
}

static void write_freeze(const Game *game, Bytes *out) {
    const State *state = &game->state;
    if (state->frozen_by == NOBODY && !state->frozen_ticks) return;
    bytes_put_u8(out, RECORD_FREEZE);
    bytes_put_string(out, state->frozen_by == NOBODY ? "" : mod_id(game, state->frozen_by));
    bytes_put_varint(out, state->frozen_ticks);
}

static void read_freeze(Game *game, Reader *in) {
    game->state.frozen_by = mod_set_index(game->code.set, reader_string(in));
    game->state.frozen_ticks = reader_below(in, game->state.tick + 1);
}

static void write_holds(const Game *game, Bytes *out) {
    ARRAY_EACH (label, game->state.holds) {
        bytes_put_u8(out, RECORD_HOLD);
        bytes_put_string(out, *label);
    }
}

static void read_hold(Game *game, Reader *in) {
    const char *label = reader_string(in);
    in->failed |= game->state.holds.count == MAX_HOLDS;
    if (!in->failed && owner_of(game, label) >= 0) ARRAY_PUSH(game->state.holds, text_copy(label));
}

static void write_music(const Game *game, Bytes *out) {
    if (!music_is_state(game)) return;
    bytes_put_u8(out, RECORD_MUSIC);
    music_write(game, out);
}

size_t additions_write(const Game *game, Bytes *out) {
    const State *state = &game->state;
    write_ending(&state->outcome, out);
    if (state->bots) bytes_put(out, (uint8_t[]){RECORD_BOTS, (uint8_t)state->bots}, 2);
    write_freeze(game, out);
    write_holds(game, out);
    for (int i = 0; i < state->cameras.count; i++) write_camera(game, &state->cameras.items[i], out);
    write_modifiers(game, out);
    size_t deciding = out->count;
    write_music(game, out);
    return deciding;
}

void additions_read(Game *game, Reader *in) {
    while (in->left && !in->failed) {
        switch ((RecordKind)reader_below(in, RECORD_KINDS)) {
        case RECORD_ENDING: read_ending(&game->state.outcome, in); break;
        case RECORD_BOTS: game->state.bots = (unsigned)reader_below(in, 1 << MAX_PLAYERS); break;
        case RECORD_FREEZE: read_freeze(game, in); break;
        case RECORD_CAMERA: read_camera(game, in); break;
        case RECORD_MUSIC: music_read(game, in); break;
        case RECORD_HOLD: read_hold(game, in); break;
        default: read_modifier(game, in);
        }
    }
    game->state.was_frozen = game_is_frozen(game);
}
