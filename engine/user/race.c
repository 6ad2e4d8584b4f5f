/* Racing a replay: an ordinary game of the player's own, begun as the replay was, with a ghost beside it. */
#include "mods/catalog.h"
#include "user/profile_file.h"
#include "user/session.h"

/* However dear its ticks, or far behind it is, a ghost gets this share of the time. */
#define GHOST_SHARE (1.0 / 3)
#define GHOST_LONGEST_TURN 0.02

void race_free(Race *race) {
    ghost_destroy(race->ghost);
    text_list_free(&race->mods);
    text_list_free(&race->own_mods);
    overrides_free(&race->own_sliders);
}

void race_leave(Session *session, bool own_game_replaced) {
    Race *race = &session->race;
    session_settle(session);
    if (race->on) race->save = session->keeping.own.save;
    race->on = false;
    race->displaced &= !own_game_replaced;
    if (race->save) return;
    ghost_destroy(race->ghost);
    race->ghost = NULL;
}

void race_resume(Session *session, FileMark save) { session->race.on = save && save == session->race.save; }

static bool are_equal(const TextList *a, const TextList *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (!text_equal(a->items[i], b->items[i])) return false;
    return a->count == b->count;
}

/* Unless the player has chosen others since. */
void race_give_back_mods(Session *session) {
    const Race *race = &session->race;
    if (race->displaced && are_equal(&session->mods, &race->mods)) session_adopt_mods(session, &race->own_mods);
}

static bool is_mod(const Session *session, const char *name, const char *id) {
    Mod *mod = mod_open_named(&session->launch.places, name, &(Error){0});
    bool same = mod && text_equal(mod->manifest.id, id);
    mod_release(mod);
    return same;
}

static const char *name_of_mod(const Session *session, const char *id) {
    ARRAY_EACH (visitor, session->visitors)
        if (is_mod(session, *visitor, id)) return *visitor;
    return is_mod(session, id, id) ? id : NULL;
}

static bool find_mods(const Session *session, const TextList *ids, TextList *names, Error *error) {
    Bytes missing = {0};
    int count = 0;
    ARRAY_EACH (id, *ids) {
        const char *name = name_of_mod(session, *id);
        if (name) ARRAY_PUSH(*names, text_copy(name));
        else bytes_printf(&missing, "%s'%s'", count++ ? ", " : "", *id);
    }
    if (count)
        error_set(error, "racing this replay needs the mod%s %s, missing or broken here: install %s first",
                  count > 1 ? "s" : "", bytes_text(&missing), count > 1 ? "them" : "it");
    ARRAY_FREE(missing);
    return !count;
}

static NewGame game_like(const Session *session, const Ghost *ghost, const TextList *mods) {
    const GhostStart *start = ghost_start(ghost);
    return (NewGame){.mods = mods,
                     .seed = start->seed,
                     .players = start->players,
                     .view = start->shapes_field ? start->first_view : session->view,
                     .sliders = &start->sliders,
                     .borrowed = &start->profiles};
}

/* Tried on the side, where no mod is left out, and a failure is not shown as that of the game that is showing. */
static bool can_race(const Session *session, const NewGame *wanted, Error *error) {
    Play *trial = play_create(&(PlaySetup){.places = session->launch.places});
    bool can = play_new_game(trial, wanted);
    if (!can) *error = play_status(trial)->failure.error;
    else if (!game_about(play_game(trial))->has_ghosts)
        can = error_set(error, "%s cannot show a ghost: it needs game.about { ghost_report = ... }",
                        mod_set_game(game_mods(play_game(trial)))->name);
    play_destroy(trial);
    return can;
}

/* It takes the ghost if it succeeds. */
static bool begin(Session *session, Ghost *ghost, const TextList *mods) {
    Race *race = &session->race;
    Race next = {.ghost = ghost,
                 .on = true,
                 .mods = text_list_copy(mods),
                 .displaced = true,
                 .own_mods = text_list_copy(race->displaced ? &race->own_mods : &session->mods),
                 .own_sliders = overrides_copy(race->displaced ? &race->own_sliders : play_overrides(session->own))};
    NewGame wanted = game_like(session, ghost, &next.mods);
    if (!session_begin_as(session, MODE_GAME, &wanted)) {
        next.ghost = NULL;
        race_free(&next);
        return false;
    }
    race_free(race);
    *race = next;
    session_adopt_mods(session, &race->mods);
    if (ghost_start(ghost)->profiles.count)
        user_tell(session->user, "news", "You race with the replay's progress. Your own is left as it is.");
    return true;
}

/* It takes the ghost, which is NULL if that has failed already. */
static bool race(Session *session, Ghost *ghost, Error *error) {
    if (!ghost) return false;
    TextList mods = {0};
    NewGame wanted = game_like(session, ghost, &mods);
    bool begun =
        find_mods(session, &ghost_start(ghost)->ids, &mods, error) && can_race(session, &wanted, error) &&
        (begin(session, ghost, &mods) || error_set(error, "%s", play_status(session->own)->failure.error.text));
    if (!begun) ghost_destroy(ghost);
    text_list_free(&mods);
    return begun;
}

/* As the next game will find them. */
static Profiles own_profiles(Session *session) {
    session_keep_profiles(session);
    return profile_file_read(&session->user->profiles);
}

bool session_race_file(Session *session, const char *path, Error *error) {
    Profiles own = own_profiles(session);
    Ghost *ghost = ghost_open(path, &own, error);
    profiles_free(&own);
    return race(session, ghost, error);
}

bool session_race_shown(Session *session, Error *error) {
    if (!session->replay) return error_set(error, "no replay is being watched");
    Profiles own = own_profiles(session);
    Ghost *ghost = ghost_of_recording(session->replay, &own, error);
    profiles_free(&own);
    return race(session, ghost, error);
}

bool session_race_again(Session *session) {
    Error error;
    Profiles own = own_profiles(session);
    Ghost *ghost = ghost_again(session->race.ghost, &own, &error);
    profiles_free(&own);
    if (!ghost) user_notice(session->user, error.text);
    bool begun = ghost && begin(session, ghost, &session->race.mods);
    if (!begun) ghost_destroy(ghost);
    return begun;
}

Vec2 session_tick_view(const Session *session, Vec2 window) {
    const GhostStart *start = session->race.on ? ghost_start(session->race.ghost) : NULL;
    return start && start->shapes_field ? start->view : window;
}

bool session_follow_race(Session *session, double seconds) {
    double turn = MIN_OF(MAX_OF(seconds, TICK_SECONDS) * GHOST_SHARE, GHOST_LONGEST_TURN);
    return session->race.on && ghost_follow(session->race.ghost, session->own, turn);
}

const Standing *session_standing(Session *session, double fraction) {
    return session->race.on ? ghost_standing(session->race.ghost, session->own, fraction) : NULL;
}
