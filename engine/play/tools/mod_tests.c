/* A test file runs as the last part of loading, so it may declare too. Each test then gets a load of its own. */
#include "play/tools/mod_tests.h"

#include "gfx/draw_list.h"
#include "play/tools/test_calls.h"

#define TEST_BUDGET VM_LOAD_BUDGET /* Seconds for a test's own code; the ticks that it plays have theirs. */

typedef struct {
    const TestRun *run;
    const ModFile *file;
    GameHost host;
    TextList names; /* Of the file's tests. */
    int bodies;     /* A registry reference to their functions. */
    size_t current;
    Tester tester;
} TestFile;

/* test(name, body) */
static int declare_test(lua_State *L) {
    TestFile *file = game_in_phase(L, PHASE_LOAD, "test")->host->context;
    const char *name = check_string(L, 1, "test: the name");
    check_type(L, 2, "test: the second argument", LUA_TFUNCTION);
    push_ref(L, file->bodies);
    lua_pushvalue(L, 2);
    lua_rawseti(L, -2, (lua_Integer)file->names.count + 1);
    ARRAY_PUSH(file->names, mem_copy(name, MIN_OF(strlen(name), 200)));
    return 0;
}

static void load_test_file(lua_State *L, void *context) {
    TestFile *file = context;
    Game *game = game_of(L);
    text_list_free(&file->names);
    lua_newtable(L);
    file->bodies = luaL_ref(L, LUA_REGISTRYINDEX);
    push_ref(L, game->code.mods[file->run->mod].environment);
    lua_pushcfunction(L, declare_test);
    set_raw_field(L, -2, "test");
    push_module(L, game, file->run->mod, file->file);
}

static void warn(void *context, const char *message) {
    const TestRun *run = ((TestFile *)context)->run;
    run->warn(run->context, message);
}

static void run_body(lua_State *L, void *context) {
    TestFile *file = context;
    run_clear(L, game_of(L));
    push_ref(L, file->bodies);
    lua_rawgeti(L, -1, (lua_Integer)file->current + 1);
    push_tester(L, &file->tester);
    lua_call(L, 1, 0);
}

static bool perform(TestFile *file, bool ok) {
    cues_perform(&file->tester.cues, &file->tester.audience);
    return ok;
}

static bool run_test(TestFile *file, Game *game, VmFailure *failure) {
    Cues *cues = &file->tester.cues;
    file->tester = (Tester){
        .input.view = DEFAULT_VIEW, .cues = *cues, .audience = file->tester.audience, .list = draw_list_create()};
    Bytes snapshot = {0}; /* Taking one shows that the test left the game in a state that can be saved. */
    bool ok = perform(file, game_start(game, (Start){1, 1, .view = DEFAULT_VIEW}, cues, failure)) &&
              tester_draw(&file->tester, game, failure) &&
              perform(file, run_guarded(game, run_body, file, TEST_BUDGET, cues, failure)) &&
              game_snapshot(game, &snapshot, &(uint64_t){0}, failure);
    ARRAY_FREE(snapshot);
    ARRAY_FREE(file->tester.heard);
    draw_list_destroy(file->tester.list);
    return ok;
}

static void run_file(TestFile *file) {
    const TestRun *run = file->run;
    Game *game = NULL;
    VmFailure failure;
    for (file->current = 0;; file->current++) {
        if (!game) game = game_load(run->set, &(Overrides){0}, &file->host, &file->tester.cues, &failure);
        if (!perform(file, game != NULL)) run->result(run->context, file->file->path, "loading", &failure);
        if (!game || file->current >= file->names.count) break;
        const char *name = file->names.items[file->current];
        if (run->filter && !strstr(name, run->filter)) continue;
        run->result(run->context, file->file->path, name, run_test(file, game, &failure) ? NULL : &failure);
        game_destroy(game);
        game = NULL;
        if (file->current + 1 == file->names.count) break;
    }
    game_destroy(game);
    text_list_free(&file->names);
    cues_free(&file->tester.cues);
}

static bool is_test_file(const char *path) {
    return text_ends_with(path, "_test.lua") || (text_starts_with(path, "tests/") && text_ends_with(path, ".lua"));
}

void mod_tests_run(const TestRun *run) {
    const Mod *mod = run->set->mods.items[run->mod];
    for (size_t i = 0; i < mod->file_count; i++) {
        if (!is_test_file(mod->files[i].path)) continue;
        TestFile file = {.run = run, .file = &mod->files[i]};
        file.host = (GameHost){.context = &file, .warn = warn, .load_more = load_test_file};
        file.tester.audience = (Audience){.print = run->print, .context = run->context};
        run_file(&file);
    }
}
