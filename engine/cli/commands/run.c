/* rubble run */
#include "cli/commands.h"
#include "cli/headless.h"
#include "gfx/renderer.h"
#include "mods/paths.h"
#include "user/profile_file.h"

/* Particles live for seconds at most, so earlier ticks leave nothing in a screenshot. */
enum { TICKS_WITH_EFFECTS = 20 * TICKS_PER_SECOND };
enum { TICKS_WITH_SCRATCH = 2 * TICKS_PER_SECOND }; /* Drawn as well, since only `draw` fills a scratch table. */

static bool draw_unseen(Play *play) {
    DrawList *list = draw_list_create();
    bool ok = play_draw(play, (Drawing){list, .fraction = 1});
    draw_list_destroy(list);
    return ok;
}

static bool hold_actions(const Game *game, const TextList *holds, Input *input) {
    ARRAY_EACH (name, *holds) {
        const Actions *actions = game_actions(game);
        bool found = false;
        for (size_t i = 0; i < actions->count; i++) {
            if (!text_equal(actions->items[i].name, *name) && !text_equal(bare_name(actions->items[i].name), *name))
                continue;
            input->amount[0][i] = AMOUNT_FULL;
            found = true;
        }
        if (found) continue;
        Suggestion nearest = {.wrong = *name};
        ARRAY_EACH (known, *game_actions(game)) suggestion_offer(&nearest, known->name);
        error_report("--hold: there is no action '%s'%s", *name, suggestion_text(&nearest));
        return false;
    }
    return true;
}

static bool play_ticks(Play *play, const Options *options) {
    Input input = {.view = DEFAULT_VIEW, .autopilot = options->autopilot};
    if (!hold_actions(play_game(play), &options->holds, &input)) return false;
    uint64_t unseen = options->ticks - MIN_OF(options->ticks, TICKS_WITH_EFFECTS);
    play_see_from(play, play_status(play)->tick + 1 + unseen);
    uint64_t drawn = options->screenshot && game_has_scratch(play_game(play)) ? TICKS_WITH_SCRATCH : 0;
    for (uint64_t left = options->ticks; left > 0; left--)
        if ((left <= drawn && !draw_unseen(play)) || !play_tick(play, &input)) return false;
    uint64_t hash;
    return play_hash(play, &hash); /* It also finds state that cannot be saved. */
}

static bool reported(bool ok, const Error *error) {
    if (!ok) error_report("%s", error->text);
    return ok;
}

static bool take_screenshot(Play *play, const char *path) {
    DrawList *list = draw_list_create();
    bool ok = play_draw(play, (Drawing){list, .fraction = 1});
    if (ok) {
        int width = (int)DEFAULT_VIEW.x, height = (int)DEFAULT_VIEW.y;
        Surface surface = {
            .pixels = mem_zeroed((size_t)width * height, 4), .width = width, .height = height, .pitch = 4 * width};
        Renderer *renderer = renderer_create(0);
        renderer_draw(renderer, &(Frame){.game.list = list, .glow = 0.6}, surface);
        Error error;
        ok = reported(surface_save_png(surface, path, &error), &error);
        renderer_destroy(renderer);
        free(surface.pixels);
    }
    draw_list_destroy(list);
    return ok;
}

/* Which pictures are a mod's art, and not screenshots of it, is known only once it has loaded. */
static bool spares_images(const Game *game, const char *screenshot, Error *error) {
    ARRAY_EACH (mod, game_mods(game)->mods)
        if (game_has_read(game, mod_file_at(*mod, screenshot)))
            return error_set(error, "'%s' is an image of the mod %s, and would be lost", screenshot,
                             (*mod)->manifest.id);
    return true;
}

static bool run(Play *play, const Options *options, UserFile *profiles) {
    NewGame new_game = headless_game(options);
    if (!(options->load ? play_load(play, options->load, &new_game) : play_new_game(play, &new_game))) return false;
    Error error;
    if (options->screenshot && !reported(spares_images(play_game(play), options->screenshot, &error), &error))
        return false;
    bool ok = play_ticks(play, options);
    /* A replay of a game that failed is the report of the failure. */
    if (options->record) ok = reported(play_save_replay(play, options->record, &error), &error) && ok;
    if (ok && options->profile)
        ok = reported(profile_file_keep(profiles, play, &error) && profile_file_create(profiles, &error), &error);
    if (ok && options->save) ok = reported(play_save(play, options->save, &error), &error);
    Bytes json = {0};
    ok = ok && (!options->json || headless_json(play, &json));
    ok = ok && (!options->screenshot || take_screenshot(play, options->screenshot));
    play_finish_checks(play);
    if (ok && options->json) puts(bytes_text(&json));
    ARRAY_FREE(json);
    return ok;
}

static Profiles read_profiles(void *file) { return profile_file_read(file); }

static bool open_profiles(UserFile *file, const char *path) {
    const char *name = path_last_name(path);
    char *folder = name == path ? text_copy(".") : mem_copy(path, name - path);
    bool usable = user_file_open(file, folder, name);
    free(folder);
    return usable;
}

int command_run(const Options *options) {
    PlaySetup setup = headless_setup(options);
    UserFile profiles = {.heading = PROFILES_HEADING, .warn = setup.warn, .is_named = true};
    setup.context = &profiles;
    setup.read_profiles = read_profiles;
    setup.record = options->record != NULL;
    setup.seen = options->screenshot != NULL;
    Play *play = play_create(&setup);
    bool ok = (!options->profile || open_profiles(&profiles, options->profile)) && run(play, options, &profiles);
    play_destroy(play);
    user_file_close(&profiles);
    return ok ? STATUS_DONE : STATUS_FAILED;
}
