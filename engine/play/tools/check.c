#include "play/tools/check.h"

#include <inttypes.h>

#include "game/culprit/search.h"
#include "game/declare/clashes.h"
#include "game/standing.h"
#include "gfx/draw_list.h"
#include "os/host.h"
#include "play/internal.h"
#include "play/tools/divergence.h"
#include "play/tools/random_input.h"

/* The longer spans are for a small game, and grow once more for each BYTES_PER_SPAN of its snapshots. */
enum { TICKS_BETWEEN_FRAMES = 7, TWIN_TICKS = 59, RESTORES_PER_TWIN = 5, BYTES_PER_SPAN = 64 << 10 };
enum { DRIFT_EFFORT = 500, COSTLY_VALUES = 50000, TICKS_FOR_A_CHOICE = 180, MOST_CHOICES_TRIED = 32 };

typedef struct {
    const Check *check;
    GameHost host, twin_host;
    Overrides overrides;
    Game *game;
    Game *twin;    /* Restored in another Lua state a while ago, and fed the same inputs since. */
    Inputs inputs; /* Of this play. */
    uint64_t restored_at, audited_at;
    int restores, late_files; /* The second is the game's, at the last restore. */
    Rng draw_random;          /* As the last frame began. */
    Weight heaviest;          /* Of any snapshot, with what that one cost. */
    size_t heaviest_bytes;
    double heaviest_seconds;
    DrawList *list;
    Bytes snapshot, scratch;
    uint64_t hash;
    VmFailure failure;
    bool warnings_are_errors; /* Those from drift and from snapshots are about reloads. */
    bool unrepeatable;        /* A reason why twins would differ has been given. */
    Error occasion;           /* What this play has that the first had not. */
} Checker;

static void report(const Checker *checker, bool is_error, const char *text) {
    char *whole = *checker->occasion.text ? text_format("%s (with %s)", text, checker->occasion.text) : NULL;
    checker->check->report(checker->check->context, is_error, whole ? whole : text);
    free(whole);
}

static void on_warning(void *context, const char *message) {
    Checker *checker = context;
    checker->unrepeatable |= checker->warnings_are_errors;
    report(checker, checker->warnings_are_errors, message);
}

static void fail_once(void *context, const char *message) {
    Checker *checker = context;
    checker->warnings_are_errors = true;
    game_warn(checker->game, message);
    checker->warnings_are_errors = false;
}

static void check_drift(Checker *checker, int effort) {
    checker->warnings_are_errors = true;
    game_check_drift(checker->game, effort);
    checker->warnings_are_errors = false;
}

static bool take_snapshot(Checker *checker) {
    check_drift(checker, 0);
    double start = clock_seconds();
    checker->warnings_are_errors = true;
    checker->game->warning_weight = UINT64_MAX; /* Size is no error, and has a note of its own. */
    bool ok = game_snapshot(checker->game, &checker->snapshot, &checker->hash, &checker->failure);
    checker->warnings_are_errors = false;
    if (ok && checker->game->heaviest.values > checker->heaviest.values) {
        checker->heaviest = checker->game->heaviest;
        checker->heaviest_bytes = checker->snapshot.count;
        checker->heaviest_seconds = clock_seconds() - start;
    }
    return ok;
}

static void report_cost_of_history(Checker *checker) {
    if (checker->heaviest.values < COSTLY_VALUES) return;
    size_t ticks = (size_t)ticks_between_snapshots(checker->heaviest_bytes);
    size_t seconds = MIN_OF(HISTORY_MAX_BYTES / checker->heaviest_bytes * ticks, HISTORY_TICKS) / TICKS_PER_SECOND;
    Error text;
    error_set(&text,
              "%s holds %" PRIu64 " values, so history costs %.1f MB and %.0f ms here every %g s, and has room for "
              "%zu s of that before it is thinned",
              checker->heaviest.path.text, checker->heaviest.values, (double)checker->heaviest_bytes / (1 << 20),
              checker->heaviest_seconds * 1000, (double)ticks / TICKS_PER_SECOND, seconds);
    checker->occasion.text[0] = '\0';
    game_warn(checker->game, text.text);
}

static bool is_due(const Checker *checker, uint64_t last, uint64_t span) {
    return checker->game->state.tick - last >= span * (1 + checker->snapshot.count / BYTES_PER_SPAN);
}

static bool restore(Checker *checker, Game *game, RestoreManner manner) {
    return game && game_restore(game, reader_over(&checker->snapshot), manner, NULL, &checker->failure);
}

static bool has_snapshots_hash(Checker *checker, Game *game) {
    uint64_t hash;
    VmFailure ignored;
    return game_snapshot_quietly(game, &checker->scratch, &hash, &ignored) && hash == checker->hash;
}

/* It races itself, unless later mods, which need know nothing of ghosts, may have changed what the report reads. */
static bool draw(Checker *checker, VmFailure *failure) {
    Game *game = checker->game;
    Drawing drawing = {checker->list, .fraction = 1};
    if (!game->code.ghost_report || game->code.ghost_reporter != mod_count(game) - 1)
        return game_draw(game, drawing, NULL, failure);
    Report report = {0};
    bool ok = game_report(game, game, 1, &report, failure);
    Standing standing = {GHOST_FLYING, report.score, .report = bytes_text(&report.text)};
    drawing.standing = &standing;
    ok = ok && game_draw(game, drawing, NULL, failure);
    ARRAY_FREE(report.text);
    return ok;
}

#define WRITTEN_IN_DRAW "state is written in 'draw', which breaks rewinds and replays: do it in 'tick'"

static TrialResult draw_until(void *context, uint64_t instructions, VmFailure *stop) {
    Checker *checker = context;
    restore(checker, checker->game, RESTORE_PLAINLY);
    checker->game->now.side_random = checker->draw_random;
    game_stop_after(checker->game, instructions, WRITTEN_IN_DRAW);
    bool finished = draw(checker, stop);
    game_stop_after(checker->game, NEVER_STOP, NULL);
    return !has_snapshots_hash(checker, checker->game) ? TRIAL_HARMED : finished ? TRIAL_FINISHED : TRIAL_STOPPED;
}

static bool audit_frame(Checker *checker) {
    checker->audited_at = checker->game->state.tick;
    checker->draw_random = checker->game->now.side_random;
    if (!take_snapshot(checker) || !draw(checker, &checker->failure)) return false;
    if (checker->unrepeatable || has_snapshots_hash(checker, checker->game)) return true;
    VmFailure where;
    bool found = find_harmful_line(draw_until, checker, &where);
    fail_once(checker, found ? where.error.text : WRITTEN_IN_DRAW);
    return restore(checker, checker->game, RESTORE_PLAINLY);
}

static Game *load_twin(Checker *checker) {
    game_destroy(checker->twin);
    return checker->twin =
               game_load(checker->check->set, &checker->overrides, &checker->twin_host, NULL, &checker->failure);
}

/* Against the snapshot just taken. */
static void compare_twin(Checker *checker) {
    if (checker->unrepeatable || has_snapshots_hash(checker, checker->twin)) return;
    const Check *check = checker->check;
    Divergence divergence = {check->set,       &checker->overrides, check->seed, checker->game->state.players,
                             &checker->inputs, checker->restored_at};
    Error text;
    if (!divergence_find(
            &divergence,
            "this plays differently after a reload or a rewind: it uses something that is not state, such as "
            "what a file read when it was first required in play",
            &text))
        error_set(&text, "by tick %" PRIu64 " the game plays differently after a reload or a rewind",
                  checker->game->state.tick);
    report(checker, true, text.text);
    checker->unrepeatable = true;
}

static bool twin_keeps_up(const Checker *checker) {
    return checker->game->state.tick <= checker->restored_at + TWIN_TICKS;
}

/* A large game's twin rests between its turns. A file first required in play runs again in a fresh Lua state, so one is
 * tried as soon as there is such a file, and from then on. */
static bool tend_twin(Checker *checker) {
    uint64_t tick = checker->game->state.tick;
    bool renews =
        !tick || checker->late_files < checker->game->late_files || is_due(checker, checker->restored_at, TWIN_TICKS);
    if (!renews && tick != checker->restored_at + TWIN_TICKS) return true;
    if (!take_snapshot(checker)) return false;
    if (twin_keeps_up(checker)) compare_twin(checker);
    if (!renews) return true;
    checker->restored_at = tick;
    checker->late_files = checker->game->late_files;
    bool is_fresh = checker->restores++ % RESTORES_PER_TWIN == 0 || checker->late_files;
    return restore(checker, is_fresh ? load_twin(checker) : checker->twin, RESTORE_PLAINLY);
}

static bool check_tick(Checker *checker, const Input *input) {
    uint64_t tick = checker->game->state.tick;
    if (!tend_twin(checker)) return false;
    bool audits = !tick || is_due(checker, checker->audited_at, TICKS_BETWEEN_FRAMES);
    if (tick % TICKS_BETWEEN_FRAMES == 0 && !(audits ? audit_frame(checker) : draw(checker, &checker->failure)))
        return false;
    ARRAY_PUSH(checker->inputs, *input);
    if (!game_tick(checker->game, input, NULL, &checker->failure)) return false;
    check_drift(checker, DRIFT_EFFORT);
    return !twin_keeps_up(checker) || game_tick(checker->twin, input, NULL, &checker->failure);
}

static bool start(Checker *checker, Game *game, int players) {
    return game &&
           game_start(game, (Start){checker->check->seed, players, .view = DEFAULT_VIEW}, NULL, &checker->failure);
}

/* The autopilot gets far into a game, and then random keys do what it never would. Frozen ticks are not counted, until
 * there have been as many as were asked for. */
static bool check_play(Checker *checker, int players, uint64_t ticks) {
    const Check *check = checker->check;
    checker->inputs.count = checker->restored_at = checker->audited_at = 0;
    checker->restores = checker->late_files = 0;
    if (!start(checker, checker->game, players) || !start(checker, load_twin(checker), players)) return false;
    Input input = {.view = DEFAULT_VIEW};
    Rng random = rng_seeded(check->seed);
    for (uint64_t counted = 0; counted < ticks;) {
        input.autopilot = counted < ticks - ticks / 3;
        if (!input.autopilot) random_input_next(&input, checker->game, &random);
        if (!check_tick(checker, &input)) return false;
        counted = checker->game->state.tick - MIN_OF(checker->game->state.frozen_ticks, ticks);
    }
    if (!audit_frame(checker)) return false;
    if (twin_keeps_up(checker)) compare_twin(checker);
    return restore(checker, load_twin(checker), RESTORE_RELOADING) &&
           game_tick(checker->twin, &input, NULL, &checker->failure);
}

static bool load_again(Checker *checker) {
    Game *again = game_load_again(checker->game, &checker->overrides, NULL, &checker->failure);
    if (!again) return false;
    game_destroy(checker->game);
    checker->game = again;
    return true;
}

/* Each value of a switch or a list that a player may choose before the game, but those that they have at first. */
static TextList other_choices(const Checker *checker) {
    static const char *const SWITCH[] = {"false", "true", NULL};
    TextList settings = {0};
    ARRAY_EACH (option, checker->game->code.tunables) {
        if (!option->is_option || option->is_preference || option->overridden || is_number(option)) continue;
        const char *const *values = option->choices ? option->choices : SWITCH;
        for (int i = 0; values[i] && settings.count < MOST_CHOICES_TRIED; i++)
            if (i != option->value) ARRAY_PUSH(settings, text_format("%s=%s", option->name, values[i]));
    }
    return settings;
}

static bool check_choices(Checker *checker, int players) {
    TextList settings = other_choices(checker);
    Overrides given = checker->overrides;
    bool ok = true;
    for (size_t i = 0; ok && i < settings.count; i++) {
        checker->overrides = overrides_copy(&given);
        error_set(&checker->occasion, "--set %s", settings.items[i]);
        ok = overrides_add_settings(&checker->overrides, &(TextList){settings.items + i, 1, 1},
                                    &checker->failure.error) &&
             load_again(checker) && check_play(checker, players, MIN_OF(checker->check->ticks, TICKS_FOR_A_CHOICE));
        overrides_free(&checker->overrides);
    }
    checker->overrides = given;
    text_list_free(&settings);
    return ok;
}

static bool check_plays(Checker *checker) {
    int asked = checker->check->players, most = game_about(checker->game)->players;
    if (!check_play(checker, asked ? asked : 1, checker->check->ticks)) return false;
    game_check_events(checker->game);
    if (!asked && most > game_about(checker->game)->min_players) {
        error_set(&checker->occasion, "%d players", most);
        if (!load_again(checker) || !check_play(checker, most, checker->check->ticks)) return false;
    }
    return check_choices(checker, asked ? asked : 1);
}

static void check_clashes(const Checker *checker) {
    Clashes clashes = clashes_find(checker->game);
    ARRAY_EACH (clash, clashes) {
        char *text = clash_describe(checker->game, clash);
        report(checker, false, text);
        free(text);
    }
    ARRAY_FREE(clashes);
}

typedef struct {
    const char *name;
    const ModFile *file;
} NamedFile;

static void compile_source(lua_State *L, void *context) {
    const NamedFile *source = context;
    lua_newtable(L);
    vm_load(L, source->name, source->file->data, source->file->size, 1);
}

/* A file may be required only late in a game. */
static void check_syntax(Checker *checker) {
    ARRAY_EACH (item, checker->check->set->mods) {
        for (const ModFile *file = (*item)->files; file < (*item)->files + (*item)->file_count; file++) {
            if (!text_ends_with(file->path, ".lua")) continue;
            char *name = text_format("%s/%s", (*item)->manifest.id, file->path);
            Vm *vm = vm_create();
            if (!vm_run(vm, compile_source, &(NamedFile){name, file}, VM_LOAD_BUDGET, &checker->failure))
                report(checker, true, checker->failure.error.text);
            vm_destroy(vm);
            free(name);
        }
    }
}

void check_mods(const Check *check) {
    Checker checker = {.check = check, .list = draw_list_create()};
    checker.twin_host = (GameHost){.context = &checker, .warn_of_holes = fail_once};
    checker.host = (GameHost){.context = &checker, .warn = on_warning};
    check_syntax(&checker);
    if (overrides_add_settings(&checker.overrides, check->settings, &checker.failure.error))
        checker.game = game_load(check->set, &checker.overrides, &checker.host, NULL, &checker.failure);
    if (checker.game) check_clashes(&checker);
    if (!checker.game || !check_plays(&checker)) report(&checker, true, checker.failure.error.text);
    report_cost_of_history(&checker);
    game_destroy(checker.game);
    game_destroy(checker.twin);
    draw_list_destroy(checker.list);
    overrides_free(&checker.overrides);
    ARRAY_FREE(checker.snapshot);
    ARRAY_FREE(checker.scratch);
    ARRAY_FREE(checker.inputs);
}
