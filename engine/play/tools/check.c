#include "play/tools/check.h"

#include <inttypes.h>

#include "game/declare/clashes.h"
#include "gfx/draw_list.h"
#include "play/internal.h"
#include "play/tools/random_input.h"

enum { TICKS_BETWEEN_FRAMES = 7, TICKS_BETWEEN_TWINS = 300, TWIN_TICKS = 60, MOST_INSTRUCTIONS = 1 << 28 };

typedef struct {
    const Check *check;
    GameHost host;
    Overrides overrides;
    Game *game;
    Game *twin; /* Restored into a fresh VM a while ago, and fed the same inputs since. */
    DrawList *list;
    Bytes snapshot, scratch;
    uint64_t hash;
    VmFailure failure;
    bool warnings_are_errors; /* Those from drift and from snapshots are about reloads. */
    bool unrepeatable;        /* A reason why twins would differ has been given. */
    bool solo_is_done;        /* What is found from now on needs more players. */
} Checker;

static void report(const Checker *checker, bool is_error, const char *text) {
    char *with_players =
        checker->solo_is_done ? text_format("%s (with %d players)", text, game_about(checker->game)->players) : NULL;
    checker->check->report(checker->check->context, is_error, with_players ? with_players : text);
    free(with_players);
}

static void on_warning(void *context, const char *message) {
    Checker *checker = context;
    checker->unrepeatable |= checker->warnings_are_errors;
    report(checker, checker->warnings_are_errors, message);
}

static bool take_snapshot(Checker *checker) {
    checker->warnings_are_errors = true;
    game_check_drift(checker->game, 0);
    bool ok = game_snapshot(checker->game, &checker->snapshot, &checker->hash, &checker->failure);
    checker->warnings_are_errors = false;
    return ok;
}

static bool restore(Checker *checker, Game *game, bool reloading) {
    return game && game_restore(game, reader_of(checker->snapshot.items, checker->snapshot.count), reloading, NULL,
                                &checker->failure);
}

static bool has_snapshots_hash(Checker *checker, Game *game) {
    uint64_t hash;
    VmFailure ignored;
    return game_snapshot(game, &checker->scratch, &hash, &ignored) && hash == checker->hash;
}

static void stop_drawing(lua_State *L, lua_Debug *frame) {
    (void)frame;
    lua_sethook(L, stop_drawing, LUA_MASKCOUNT, 1); /* Again at once, in case of a pcall. */
    vm_raise(L, "state is written in 'draw', which breaks rewinds and replays: do it in 'tick'");
}

/* From the snapshot, draws until just before that instruction. True if the state is still as it was. */
static bool draw_up_to(Checker *checker, int instruction, Rng random, VmFailure *where) {
    Game *game = checker->game;
    restore(checker, game, false);
    game->now.side_random = random;
    lua_sethook(vm_lua(game->vm), stop_drawing, LUA_MASKCOUNT, instruction);
    if (game_draw(game, (Drawing){checker->list, .fraction = 1}, NULL, where))
        error_set(&where->error, "state is written in 'draw'");
    lua_sethook(vm_lua(game->vm), NULL, 0, 0);
    return has_snapshots_hash(checker, game);
}

/* Plain tables tell no one when they are written, so halve the frame's instructions until one is left. */
static void report_write_in_draw(Checker *checker, Rng random) {
    VmFailure where;
    int harmless = 1, harmful = MOST_INSTRUCTIONS;
    while (harmful - harmless > 1) {
        int middle = harmless + (harmful - harmless) / 2;
        *(draw_up_to(checker, middle, random, &where) ? &harmless : &harmful) = middle;
    }
    draw_up_to(checker, harmless, random, &where);
    game_warn(checker->game, where.error.text);
    restore(checker, checker->game, false);
}

static bool check_frame(Checker *checker) {
    Rng random = checker->game->now.side_random;
    if (!take_snapshot(checker) ||
        !game_draw(checker->game, (Drawing){checker->list, .fraction = 1}, NULL, &checker->failure))
        return false;
    if (checker->unrepeatable || has_snapshots_hash(checker, checker->game)) return true;
    checker->warnings_are_errors = true;
    report_write_in_draw(checker, random);
    checker->warnings_are_errors = false;
    return true;
}

static Game *load_twin(Checker *checker) {
    static const GameHost SILENT;
    game_destroy(checker->twin);
    return checker->twin = game_load(checker->check->set, &checker->overrides, &SILENT, NULL, &checker->failure);
}

static bool compare_twin(Checker *checker) {
    if (!take_snapshot(checker)) return false;
    if (!checker->unrepeatable && !has_snapshots_hash(checker, checker->twin)) {
        Error text;
        error_set(&text,
                  "by tick %" PRIu64 " the game plays differently after a reload or a rewind; is a table in state "
                  "compared with == to one in a file, or changed through both?",
                  checker->game->state.tick);
        report(checker, true, text.text);
        checker->unrepeatable = true;
    }
    game_destroy(checker->twin);
    checker->twin = NULL;
    return true;
}

static bool check_tick(Checker *checker, const Input *input) {
    uint64_t tick = checker->game->state.tick;
    if (tick % TICKS_BETWEEN_FRAMES == 0 && !check_frame(checker)) return false;
    if (tick % TICKS_BETWEEN_TWINS == 1 && !(take_snapshot(checker) && restore(checker, load_twin(checker), false)))
        return false;
    if (!game_tick(checker->game, input, NULL, &checker->failure)) return false;
    if (checker->twin && !game_tick(checker->twin, input, NULL, &checker->failure)) return false;
    return !checker->twin || tick % TICKS_BETWEEN_TWINS < TWIN_TICKS || compare_twin(checker);
}

/* The autopilot gets far into a game, and then random keys do what it never would. */
static bool check_play(Checker *checker, int players) {
    const Check *check = checker->check;
    game_destroy(checker->twin);
    checker->twin = NULL;
    if (!game_start(checker->game, check->seed, players, DEFAULT_VIEW, NULL, &checker->failure)) return false;
    Input input = {.view = DEFAULT_VIEW};
    Rng random = rng_seeded(check->seed);
    for (uint64_t tick = 0; tick < check->ticks; tick++) {
        input.autopilot = tick < check->ticks - check->ticks / 3;
        if (!input.autopilot) random_input_next(&input, checker->game, &random);
        if (!check_tick(checker, &input)) return false;
    }
    return check_frame(checker) && restore(checker, load_twin(checker), true) &&
           game_tick(checker->twin, &input, NULL, &checker->failure);
}

/* One Game plays both, since it gives each warning only once. */
static bool check_plays(Checker *checker) {
    int asked = checker->check->players, most = game_about(checker->game)->players;
    if (!check_play(checker, asked ? asked : 1)) return false;
    checker->solo_is_done = !asked && most > 1;
    if (checker->solo_is_done && !check_play(checker, most)) return false;
    checker->solo_is_done = false;
    game_check_events(checker->game);
    return true;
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
    checker.host = (GameHost){.context = &checker, .warn = on_warning};
    check_syntax(&checker);
    if (overrides_add_settings(&checker.overrides, check->settings, &checker.failure.error))
        checker.game = game_load(check->set, &checker.overrides, &checker.host, NULL, &checker.failure);
    if (checker.game) check_clashes(&checker);
    if (!checker.game || !check_plays(&checker)) report(&checker, true, checker.failure.error.text);
    game_destroy(checker.game);
    game_destroy(checker.twin);
    draw_list_destroy(checker.list);
    overrides_free(&checker.overrides);
    ARRAY_FREE(checker.snapshot);
    ARRAY_FREE(checker.scratch);
}
