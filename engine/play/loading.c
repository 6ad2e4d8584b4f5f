/* From the names of mods to a Game that is ready to play, leaving out those that fail where that is allowed. */
#include "play/internal.h"

Game *play_load_edition(Play *play, const Edition *edition, VmFailure *failure) {
    Overrides overrides = overrides_copy(&edition->overrides);
    Game *game = play->game && play->game->code.set == edition->set
                     ? game_load_again(play->game, &overrides, &play->cues, failure)
                     : game_load(edition->set, &overrides, &play->host, &play->cues, failure);
    overrides_free(&overrides);
    return game;
}

static void add_problem(Loaded *loaded, const char *mod, const char *text) {
    ARRAY_PUSH(loaded->problems, (ModProblem){text_copy(mod), text_copy(text)});
}

static void free_problem(const ModProblem *problem) {
    free(problem->mod);
    free(problem->text);
}

void problems_clear(Play *play) {
    ARRAY_EACH (problem, play->status.problems) free_problem(problem);
    ARRAY_FREE(play->status.problems);
}

void loaded_free(Loaded *loaded) {
    game_destroy(loaded->game);
    edition_release(loaded->edition);
    mod_set_release(loaded->resolved);
    ARRAY_EACH (problem, loaded->problems) free_problem(problem);
    ARRAY_FREE(loaded->problems);
}

static bool may_leave_out(const Play *play, const ModSet *set, const TextList *needed, const char *id) {
    int index = mod_set_index(set, id);
    return play->setup.live && index > GAME_INDEX && !mod_set_depends(set, GAME_INDEX, index) &&
           !text_list_has(needed, id);
}

/* A mod whose manifest has broken is known only by the name that it was asked for. */
static const char *problem_of_needed(const Play *play, const ModSet *set, const TextList *needed) {
    if (!set->problems.count) return NULL;
    if (!play->setup.live) return set->problems.items[0].text;
    ARRAY_EACH (id, *needed) {
        if (mod_set_index(set, *id) >= 0) continue;
        ARRAY_EACH (problem, set->problems)
            if (text_equal(problem->mod, *id)) return problem->text;
        return set->problems.items[0].text;
    }
    return NULL;
}

static bool resolve(Play *play, const TextList *names, const TextList *needed, Loaded *loaded, VmFailure *failure) {
    *failure = (VmFailure){0};
    const ModSet *previous = play->wanted && play->watching ? play->wanted->set : NULL;
    ModSet *set = loaded->resolved = mod_set_resolve(&play->setup.places, names, previous, &failure->error);
    if (!set) return false;
    const char *fatal = problem_of_needed(play, set, needed);
    ARRAY_EACH (problem, set->problems) {
        if (!play->setup.live && problem->text != fatal) play_warn(play, problem->text);
        add_problem(loaded, problem->mod, problem->text);
    }
    return fatal ? error_set(&failure->error, "%s", fatal) : true;
}

bool play_load_mods(Play *play, const TextList *names, const Overrides *overrides, const TextList *needed,
                    Prepare prepare, void *context, Loaded *loaded, VmFailure *failure) {
    *loaded = (Loaded){0};
    if (!resolve(play, names, needed, loaded, failure)) return false;
    if (play->polling && !watch_still_settled(play->watch)) {
        play->read_too_soon = true;
        return false;
    }
    for (ModSet *set = mod_set_retain(loaded->resolved); set;) {
        Overrides held = overrides_copy(overrides);
        Game *game = game_load(set, &held, &play->host, &play->cues, failure);
        ModSet *rest = NULL;
        bool ready = game && prepare(play, game, context, failure) && play_take_snapshot(play, game, failure);
        if (play_perform(play, &play->audience, ready)) {
            loaded->game = game;
            loaded->edition = edition_create(set, &held);
        } else {
            game_destroy(game);
            if (may_leave_out(play, set, needed, failure->mod)) {
                rest = mod_set_without(set, failure->mod, failure->error.text);
                ARRAY_EACH (problem, rest->problems) add_problem(loaded, problem->mod, problem->text);
            }
        }
        overrides_free(&held);
        mod_set_release(set);
        set = rest;
    }
    return loaded->game != NULL;
}

static bool is_reported(const Play *play, const char *text) {
    ARRAY_EACH (problem, play->status.problems)
        if (text_equal(problem->text, text)) return true;
    return false;
}

static void set_names(Play *play, const TextList *names) {
    TextList copy = text_list_copy(names);
    text_list_free(&play->names);
    play->names = copy;
}

void play_accept(Play *play, const TextList *names, Loaded *loaded) {
    set_names(play, names);
    ARRAY_EACH (problem, loaded->problems)
        if (!is_reported(play, problem->text)) play_warn(play, problem->text);
    problems_clear(play);
    ARRAY_EACH (problem, loaded->problems) ARRAY_PUSH(play->status.problems, *problem);
    loaded->problems.count = 0;
    play->watching = true;
    if (play->setup.live) watch_set_places(play->watch, &loaded->resolved->places);
}

void play_watch_unloaded(Play *play, const TextList *names, const Loaded *loaded) {
    set_names(play, names);
    play->watching = true;
    if (loaded->resolved) {
        watch_set_places(play->watch, &loaded->resolved->places);
        return;
    }
    /* Where the game is cannot be known without its manifest, so watch wherever it may be. */
    const ModPlaces *roots = &play->setup.places;
    TextList places = text_list_copy(&play->names);
    ARRAY_PUSH(places, text_format("%s/scripts", roots->data));
    ARRAY_PUSH(places, text_format("%s/mods", roots->data));
    if (roots->home) ARRAY_PUSH(places, text_format("%s/mods", roots->home));
    watch_set_places(play->watch, &places);
    text_list_free(&places);
}
