/* Beginning a game. */
#include "game/bind/sounds.h"
#include "game/draw/visuals.h"
#include "play/internal.h"

void play_clear_effects(Play *play) {
    stage_clear(play->setup.host.stage);
    if (play->setup.host.speakers) speakers_stop(play->setup.host.speakers);
}

void play_begin(Play *play, Api *api, Rules *rules, uint64_t seed) {
    PlayStatus *status = &play->status;
    *status = (PlayStatus){.problems = status->problems,
                           .tick = api->tick,
                           .first_tick = api->tick,
                           .seed = seed,
                           .practice = rules->overrides.count > 0,
                           .loads = status->loads,
                           .reloads = status->reloads};
    play->assets.count = play->applied = 0;
    play->draw_failed = play->broken_files = false;
    play_adopt(play, api, rules);
    rules_replace(&play->wanted, rules);
    timeline_free(&play->timeline);
    play->timeline.tape.last_tick = api->tick;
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

static bool start(Play *play, Api *api, void *context, VmFailure *failure) {
    const NewGame *game = context;
    play_clear_effects(play);
    return api_start(api, game->seed, game->players, game->view, failure);
}

static void keep_unstarted(Play *play, const NewGame *game, const Loaded *loaded) {
    TextList settings = text_list_copy(game->settings);
    play_watch_unloaded(play, game->mods, loaded);
    text_list_free(&play->unstarted_settings);
    play->unstarted_settings = settings;
    play->unstarted = *game;
    play->unstarted.mods = &play->names;
    play->unstarted.settings = &play->unstarted_settings;
}

bool play_new_game(Play *play, const NewGame *game) {
    Overrides overrides = play->watching ? overrides_copy(play_overrides(play)) : (Overrides){0};
    VmFailure failure = {0};
    Loaded loaded = {0};
    bool ok = overrides_add_settings(&overrides, game->settings, &failure.error) &&
              play_load_mods(play, game->mods, &overrides, &(TextList){0}, start, (void *)game, &loaded, &failure);
    if (ok) {
        play_accept(play, game->mods, &loaded);
        play_begin(play, loaded.api, loaded.rules, game->seed);
        loaded.api = NULL;
    } else if (!play->read_too_soon) {
        if (!play->api && play->setup.live) keep_unstarted(play, game, &loaded);
        play_fail_to_load(play, &failure);
    }
    overrides_free(&overrides);
    loaded_free(&loaded);
    return ok;
}
