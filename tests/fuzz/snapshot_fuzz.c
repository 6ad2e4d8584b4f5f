/* The inside of a save, poured into a game that stays loaded, as a rewind does. An input's first byte picks the game
 * and whether it is a reload; the rest is the snapshot. */
#include "gfx/draw_list.h"
#include "stored.h"

enum { OTHER_GAME = 1, RELOADING = 2, TICKS = 2 };
enum { INPUTS_A_LOAD = 2000 }; /* A Game keeps each name that it meets, and would reach its limits. */

static struct {
    const char *id;
    ModSet *set;
    Game *game;
    int inputs;
} subjects[] = {{.id = "keepsake"}, {.id = "asteroids"}};
static Bytes snapshot;
static DrawList *list;

static Game *loaded_game(int which) {
    static const GameHost SILENT;
    if (subjects[which].inputs++ % INPUTS_A_LOAD) return subjects[which].game;
    game_destroy(subjects[which].game);
    subjects[which].game = game_load(subjects[which].set, &(Overrides){0}, &SILENT, NULL, &(VmFailure){0});
    REQUIRE(subjects[which].game);
    return subjects[which].game;
}

static void add_seed(TextList *seeds, int mode) {
    Bytes input = {0};
    bytes_put_u8(&input, (uint8_t)mode);
    bytes_put(&input, snapshot.items, snapshot.count);
    char *path = text_format("seed-%zu.snapshot", seeds->count);
    ARRAY_PUSH(*seeds, path);
    REQUIRE(file_replace(path, input.items, input.count, &(Error){0}));
    ARRAY_FREE(input);
}

static void add_seeds(TextList *seeds, int which) {
    Game *game = loaded_game(which);
    VmFailure failure;
    REQUIRE(game_start(game, (Start){1, 1, .view = DEFAULT_VIEW}, NULL, &failure));
    for (int tick = 1; tick <= 256; tick++) {
        REQUIRE(game_tick(game, &(Input){.autopilot = true, .view = DEFAULT_VIEW}, NULL, &failure));
        if (tick != 1 && tick != 32 && tick != 256) continue;
        REQUIRE(game_snapshot(game, &snapshot, &(uint64_t){0}, &failure));
        add_seed(seeds, which);
        add_seed(seeds, which | RELOADING);
    }
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    list = draw_list_create();
    TextList seeds = {0};
    for (int which = 0; which <= OTHER_GAME; which++) {
        TextList names = {(char *[]){(char *)subjects[which].id}, 1, 1};
        subjects[which].set =
            mod_set_resolve(&(ModPlaces){RUBBLE_SOURCE_DIR, FIXTURES "/home"}, &names, NULL, &(Error){0});
        REQUIRE(subjects[which].set);
        add_seeds(&seeds, which);
    }
    start_from(&seeds, 16384, argc, argv);
    text_list_free(&seeds);
    return 0;
}

/* Whatever could be opened and then saved can be opened again. A script may still fail on its strange state. */
static bool plays_and_saves(Game *game, VmFailure *failure) {
    for (int tick = 0; tick < TICKS; tick++)
        if (!game_tick(game, &(Input){.view = DEFAULT_VIEW}, NULL, failure)) return false;
    if (!game_draw(game, (Drawing){list, .fraction = 1}, NULL, failure) ||
        !game_snapshot(game, &snapshot, &(uint64_t){0}, failure))
        return false;
    bool opens = game_restore(game, reader_of(snapshot.items, snapshot.count), RESTORE_PLAINLY, NULL, failure);
    REQUIRE(opens || !strstr(failure->error.text, "damaged"));
    return opens;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size) return 0;
    int which = data[0] & OTHER_GAME;
    Game *game = loaded_game(which);
    VmFailure failure;
    if (game_restore(game, reader_of(data + 1, size - 1), data[0] & RELOADING ? RESTORE_RELOADING : RESTORE_PLAINLY,
                     NULL, &failure) &&
        plays_and_saves(game, &failure))
        return 0;
    REQUIRE(failure.error.text[0]);
    if (failure.exhausted) subjects[which].inputs = 0;
    return 0;
}
