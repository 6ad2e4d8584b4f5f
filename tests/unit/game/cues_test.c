/* What a tick hands back, and that nothing is seen or heard until its caller says so. */
#include "game/game.h"
#include "home.h"

static const char GAME[] = "game.define('particles', 'spark', { count = 7, life = 10 }) game.define('sound', 'beep')\n"
                           "game.define('entity', 'box', { polygon = { 0, 0, 9, 0, 9, 9, 0, 9 } })\n"
                           "game.on('tick', function()\n"
                           "  local box = game.spawn('box', { x = math.random(500) })\n"
                           "  print(game.tick) game.sound 'beep' game.burst('spark', box) game.shatter(box)\n"
                           "  game.shake(9) game.flash '#fff' box:destroy()\n"
                           "end)";
static const CueKind KINDS[] = {CUE_PRINT, CUE_SOUND, CUE_BURST, CUE_SHATTER, CUE_SHAKE, CUE_FLASH, CUE_TICK_END};
static VmFailure failure;

static Game *start_game(void) {
    static const GameHost HOST;
    put_file("g/mod.lua", "return { id = 'g', kind = 'game' }");
    put_file("g/init.lua", GAME);
    ModSet *set =
        mod_set_resolve(&(ModPlaces){data_folder(), NULL}, &(TextList){(char *[]){"./g"}, 1, 1}, NULL, &failure.error);
    Game *game = set ? game_load(set, &(Overrides){0}, &HOST, NULL, &failure) : NULL;
    if (!game || !game_start(game, (Start){1, 1, .view = DEFAULT_VIEW}, NULL, &failure))
        fail_msg("%s", failure.error.text);
    mod_set_release(set);
    return game;
}

static Cues play(Game *game, int ticks) {
    Cues cues = {0};
    while (ticks--) assert_true(game_tick(game, &(Input){.view = DEFAULT_VIEW}, &cues, &failure));
    return cues;
}

TEST(ticks_played_again_give_the_same_cues_with_the_same_stamps) {
    Game *game = start_game();
    Bytes snapshot = {0};
    assert_true(game_snapshot(game, &snapshot, &(uint64_t){0}, &failure));
    Cues first = play(game, 20);
    assert_true(game_restore(game, reader_of(snapshot.items, snapshot.count), RESTORE_PLAINLY, NULL, &failure));
    Cues again = play(game, 20);
    assert_int_equal(first.list.count, 20 * COUNT_OF(KINDS));
    assert_int_equal(again.list.count, first.list.count);
    for (size_t i = 0; i < first.list.count; i++) {
        const Cue *a = &first.list.items[i], *b = &again.list.items[i];
        assert_int_equal(a->kind, KINDS[i % COUNT_OF(KINDS)]);
        assert_int_equal(a->tick, 1 + i / COUNT_OF(KINDS));
        assert_true(a->kind == b->kind && a->tick == b->tick);
        if (a->kind == CUE_BURST) assert_near(a->burst.position.x, b->burst.position.x, 0);
    }
    cues_free(&first);
    cues_free(&again);
    ARRAY_FREE(snapshot);
    game_destroy(game);
}

static void keep_line(void *lines, const char *line, size_t size) { bytes_put(lines, line, size); }

TEST(the_audience_decides_what_is_shown) {
    Game *game = start_game();
    Stage *stage = stage_create();
    Bytes lines = {0};
    Cues cues = play(game, 5);
    cues_perform(&cues, &(Audience){stage, .seen_from = 4, .steady = true, .print = keep_line, .context = &lines});
    assert_string_equal(bytes_text(&lines), "12345");
    assert_int_equal(particles_count(stage->particles), 2 * 7);
    assert_int_equal(stage->shards.pieces.count, 2 * 4); /* Of boxes that are gone by now. */
    assert_true(stage->shake.strength == 0 && stage->flash.seconds == 0 && cues.list.count == 0);
    cues_free(&cues);
    ARRAY_FREE(lines);
    stage_destroy(stage);
    game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(ticks_played_again_give_the_same_cues_with_the_same_stamps),
        HOME_TEST(the_audience_decides_what_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
