/* Beginning a game. */
#include "play/internal.h"

void play_clear_effects(Play *play) {
    if (play->audience.stage) stage_clear(play->audience.stage);
    play->notices.count = 0;
    speakers_stop(play->audience.speakers);
}

static bool is_tuned(const Game *game) {
    ARRAY_EACH (tunable, game->code.tunables)
        if (tunable->overridden && !tunable->is_option) return true;
    return false;
}

void play_begin(Play *play, Game *game, Edition *edition, uint64_t seed) {
    PlayStatus *status = &play->status;
    *status = (PlayStatus){.problems = status->problems,
                           .snapshot_ticks = status->snapshot_ticks,
                           .tick = game->state.tick,
                           .first_tick = game->state.tick,
                           .seed = seed,
                           .practice = is_tuned(game),
                           .loads = status->loads,
                           .reloads = status->reloads};
    play->assets.count = play->applied = 0;
    play->draw_failed = play->broken_files = false;
    profiles_free(&play->kept_profiles);
    play_adopt(play, game, edition);
    edition_replace(&play->wanted, edition);
    timeline_free(&play->timeline);
    play->timeline.tape.last_tick = game->state.tick;
    play_remember(play);
}

bool overrides_add_settings(Overrides *overrides, const TextList *settings, Error *error) {
    for (size_t i = 0; settings && i < settings->count; i++) {
        const char *setting = settings->items[i], *equals = strchr(setting, '=');
        if (!equals) return error_set(error, "--set %s: write it as NAME=VALUE", setting);
        char *name = mem_copy(setting, equals - setting);
        overrides_set(overrides, name, equals + 1, NULL);
        free(name);
    }
    return true;
}

bool play_start(Play *play, Game *game, Start start, VmFailure *failure) {
    Profiles stored = {0};
    profiles_free(&play->offered_profiles);
    for (int mod = 0; play->setup.read_profiles && mod < mod_count(game); mod++) {
        if (!game_has_profile(game, mod)) continue;
        if (!stored.count) stored = play->setup.read_profiles(play->setup.context);
        const char *text = profiles_find(start.profiles, mod_id(game, mod));
        if (text) profiles_mark_borrowed(&play->offered_profiles, mod_id(game, mod));
        else text = profiles_find(&stored, mod_id(game, mod));
        if (text) profiles_set(&play->offered_profiles, mod_id(game, mod), text);
    }
    profiles_free(&stored);
    start.profiles = &play->offered_profiles;
    play_clear_effects(play);
    return game_start(game, start, &play->cues, failure);
}

void play_begin_started(Play *play, Loaded *loaded, uint64_t seed) {
    play_begin(play, loaded->game, loaded->edition, seed);
    play->kept_profiles = profiles_copy(&play->offered_profiles);
}

static bool start(Play *play, Game *game, void *context, VmFailure *failure) {
    const NewGame *new_game = context;
    uint64_t seed = new_game->date && game_about(game)->daily ? new_game->date : new_game->seed;
    return play_start(play, game, (Start){seed, new_game->players, new_game->view, new_game->borrowed}, failure);
}

static void keep_unstarted(Play *play, const NewGame *new_game, const Loaded *loaded) {
    TextList settings = text_list_copy(new_game->settings);
    play_watch_unloaded(play, new_game->mods, loaded);
    text_list_free(&play->unstarted_settings);
    play->unstarted_settings = settings;
    play->unstarted = *new_game;
    play->unstarted.sliders = NULL;
    play->unstarted.borrowed = NULL;
    play->unstarted.mods = &play->names;
    play->unstarted.settings = &play->unstarted_settings;
}

bool play_new_game(Play *play, const NewGame *new_game) {
    cues_free(&play->cues); /* They have room for the last game's busiest tick. */
    const Overrides *sliders = new_game->sliders ? new_game->sliders : play->watching ? play_overrides(play) : NULL;
    Overrides overrides = sliders ? overrides_copy(sliders) : (Overrides){0};
    if (play->setup.add_options) play->setup.add_options(play->setup.context, &overrides);
    VmFailure failure = {0};
    Loaded loaded = {0};
    bool ok =
        overrides_add_settings(&overrides, new_game->settings, &failure.error) &&
        play_load_mods(play, new_game->mods, &overrides, &(TextList){0}, start, (void *)new_game, &loaded, &failure);
    if (ok) {
        play_accept(play, new_game->mods, &loaded);
        play_begin_started(play, &loaded, loaded.game->state.seed);
        loaded.game = NULL;
    } else if (!play->read_too_soon) {
        if (!play->game && play->setup.live) keep_unstarted(play, new_game, &loaded);
        play_fail_to_load(play, &failure);
    }
    overrides_free(&overrides);
    loaded_free(&loaded);
    return ok;
}
