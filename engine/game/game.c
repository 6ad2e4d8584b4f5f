/* Making and freeing a Game, and what may be read of it. */
#include "audio/sample.h"
#include "game/draw/scene.h"
#include "game/music/music.h"
#include "gfx/image.h"

static void print_line(void *owner, const char *line, size_t size) {
    const Game *game = owner;
    cues_add_line(game->now.cues, game->state.tick, line, size);
}

static void warn_of_holes(void *owner, const char *message) {
    const Game *game = owner;
    game->host->warn_of_holes(game->host->context, message);
}

Game *game_create(ModSet *set, const GameHost *host) {
    Game *game = NEW(Game);
    game->vm = vm_create();
    game->host = host;
    game->code.set = mod_set_retain(set);
    game->code.mods = mem_zeroed(set->mods.count, sizeof *game->code.mods);
    game->now.loader = NEW(Loader);
    game->code.field = (FieldDef){.edges = EDGES_WRAP, .background = RGBA_BLACK};
    game->code.about =
        (About){.title = mod_set_game(set)->name, .tagline = "", .color = COLOR_WHITE, .players = 1, .min_players = 1};
    game->state.world = world_create(field_for_view(&game->code.field, DEFAULT_VIEW));
    game->state.bodies = world_bodies(game->state.world);
    game->state.players = 1;
    game->state.frozen_by = NOBODY;
    game->state.music.track = NO_TRACK;
    vm_host(vm_lua(game->vm))->owner = game;
    vm_host(vm_lua(game->vm))->print = print_line;
    if (host->warn_of_holes) vm_host(vm_lua(game->vm))->warn_of_holes = warn_of_holes;
    kinds_create(game);
    events_create(game);
    return game;
}

void loader_free(Game *game) {
    if (game->now.loader) ARRAY_FREE(game->now.loader->reads);
    if (game->now.loader) track_release(game->now.loader->draft_track);
    free(game->now.loader);
    game->now.loader = NULL;
}

static void free_assets(Game *game) {
    ARRAY_EACH (picture, game->code.pictures) {
        if (picture->mask) shape_release(game->state.world, picture->mask);
        image_release(picture->image);
    }
    ARRAY_EACH (sound, game->code.sounds) sample_release(sound->sample);
    ARRAY_FREE(game->code.pictures);
    ARRAY_FREE(game->code.sounds);
    tracks_free(game);
    ARRAY_FREE(game->code.effects);
    ARRAY_FREE(game->handles.picture_by_name);
}

void game_destroy(Game *game) {
    if (!game) return;
    free_assets(game);
    text_list_free(&game->state.holds);
    fonts_free(game);
    vm_destroy(game->vm);
    canvas_destroy(game->handles.canvas);
    world_destroy(game->state.world);
    loader_free(game);
    entities_free(game);
    actions_free(game);
    kinds_free(game);
    ARRAY_EACH (event, game->code.events) ARRAY_FREE(event->handlers);
    ARRAY_FREE(game->code.events);
    ARRAY_FREE(game->code.contacts);
    ARRAY_FREE(game->code.scratches);
    ARRAY_FREE(game->handles.text_read);
    modifiers_free(game);
    for (int mod = 0; mod < mod_count(game); mod++) text_list_free(&game->code.mods[mod].totals);
    ARRAY_FREE(game->code.tunables);
    ARRAY_FREE(game->code.assets);
    ARRAY_FREE(game->code.field_calls);
    ARRAY_FREE(game->code.memo);
    ARRAY_FREE(game->code.tunable_memo);
    ARRAY_FREE(game->state.timers.heap);
    text_list_free(&game->code.about.help);
    overrides_free(&game->console_sets);
    journal_free(&game->journal);
    names_free(&game->code.event_names);
    names_free(&game->code.strings);
    names_free(&game->warnings);
    mod_set_release(game->code.set);
    free(game->code.mods);
    free(game);
}

const ModSet *game_mods(const Game *game) { return game->code.set; }
const About *game_about(const Game *game) { return &game->code.about; }
const Actions *game_actions(const Game *game) { return &game->code.actions; }
const Tunables *game_tunables(const Game *game) { return &game->code.tunables; }
const Outcome *game_outcome(const Game *game) { return &game->state.outcome; }
int game_players(const Game *game) { return game->state.players; }

bool game_is_in_menu(const Game *game) { return game->in_menu; }
bool game_has_scratch(const Game *game) { return game->code.scratches.count; }
bool game_is_frozen(const Game *game) { return game->state.frozen_by != NOBODY || game->state.holds.count; }

bool game_is_bot(const Game *game, int player) { return game->state.bots >> player & 1; }

Seats game_seats(const Game *game) {
    Seats seats = {0};
    for (int seat = 0; seat < game->state.players; seat++)
        if (!game_is_bot(game, seat)) seats.of[seats.count++] = seat;
    return seats;
}

bool game_has_read(const Game *game, const ModFile *file) {
    ARRAY_EACH (asset, game->code.assets)
        if (*asset == file) return true;
    return false;
}
