#include "play/rig.h"
#include "play/save_draft.h"
#include "play/timeline.h"

#define COUNTS_PRESSES(amount)                                                                                         \
    "state = game.state { n = 0 } game.define('action', 'go', {})\n"                                                   \
    "game.on('tick', function() if game.input 'go' then state.n = state.n + " amount " end end)"

static void held_ticks(int count) {
    while (count-- > 0) assert_true(play_tick(play, &(Input){.amount = {{AMOUNT_FULL}}, .view = DEFAULT_VIEW}));
}

static void assert_restores_exactly(const char *name, int count) {
    assert_true(begin(play, name));
    GameHost host = {0};
    Input input = {.view = DEFAULT_VIEW, .autopilot = true};
    while (play_status(play)->tick < 500) assert_true(play_tick(play, &input));
    Bytes snapshot = {0};
    uint64_t hash;
    VmFailure failure;
    assert_true(game_snapshot(play_game(play), &snapshot, &hash, &failure));
    while (count-- > 0) {
        Game *game = game_load(play_game(play)->code.set, &(Overrides){0}, &host, NULL, &failure);
        if (!game || !game_restore(game, reader_of(snapshot.items, snapshot.count), RESTORE_PLAINLY, NULL, &failure) ||
            !game_tick(game, &input, NULL, &failure) || !game_snapshot(game, &snapshot, &hash, &failure))
            fail_msg("%s", failure.error.text);
        game_destroy(game);
        assert_true(play_tick(play, &input));
        assert_int_equal(hash, hash_of(play));
    }
    ARRAY_FREE(snapshot);
}

TEST(a_run_restored_into_a_fresh_vm_at_every_tick_has_a_straight_runs_hash) {
    assert_restores_exactly(KEEPSAKE, 200);
    assert_restores_exactly("asteroids", 120);
}

enum { LENGTH = 400 };

/* Random keys and window sizes, with sliders, console lines and a mod that comes, changes and goes. */
static void play_eventful_game(uint64_t hashes[LENGTH + 1]) {
    Rng random = rng_seeded(5);
    Error error;
    char *names[] = {"./m"};
    assert_true(begin(play, ""));
    for (int tick = 0; tick <= LENGTH; tick++) {
        random_ticks(tick > 0, &random);
        if (tick == 0 || tick == 60 || tick == 61)
            assert_true(play_tune(play, "rock.max_radius", tick ? "70" : "60", &error));
        if (tick == 100 || tick == 120) ask("game.spawn('rock', { x = game.random(0, 99), y = 5 })");
        if (tick == 150 || tick == 300) {
            put("m/init.lua", "game.on('tick', function() math.random() end)");
            assert_true(play_set_mods(play, &(TextList){.items = names, .count = tick == 150}));
        }
        if (tick == 217) {
            put("m/init.lua", "game.set('ship.turn_rate', 1)");
            assert_true(play_reload(play));
        }
        hashes[tick] = hash_of(play);
    }
}

TEST(every_tick_can_be_had_again_and_plays_on_to_the_same_end) {
    uint64_t hashes[LENGTH + 1];
    play_eventful_game(hashes);
    for (int tick = LENGTH; tick >= 0; tick--) {
        assert_true(play_seek(play, tick));
        assert_int_equal(hash_of(play), hashes[tick]);
        if (tick % 97) continue;
        ticks(LENGTH - tick);
        assert_int_equal(hash_of(play), hashes[LENGTH]);
    }
    assert_string_equal(heard(), "");
}

TEST(a_replay_holds_every_change_and_can_be_sought_in) {
    uint64_t hashes[LENGTH + 1];
    play_eventful_game(hashes);
    assert_true(play_save_replay(play, "./r", &(Error){0}));
    put("m/init.lua", "error 'the replay must not read this'");
    Play *viewer = another_play(true);
    assert_true(play_open_replay(viewer, "./r"));
    Rng random = rng_seeded(1);
    for (int i = 0; i < 12; i++) {
        uint64_t tick = rng_up_to(&random, LENGTH);
        assert_true(play_seek(viewer, tick));
        assert_int_equal(hash_of(viewer), hashes[tick]);
    }
    while (play_tick(viewer, NULL)) continue;
    assert_int_equal(hash_of(viewer), hashes[LENGTH]);
    assert_false(play_status(viewer)->diverged);
    play_destroy(viewer);
}

TEST(a_retry_feeds_the_same_inputs_to_new_edition_and_a_take_over_forgets_them) {
    begin_game(COUNTS_PRESSES("1"));
    held_ticks(100);
    assert_false(play_status(play)->practice);
    reload_game(COUNTS_PRESSES("10"));
    assert_true(play_seek(play, 50) && play_retry(play));
    ticks(50);
    assert_true(play_seek(play, 70) && play_take_over(play));
    assert_int_equal(play_status(play)->last_tick, 70);
    ticks(30);
    assert_string_equal(ask("state.n"), "250");
    assert_true(play_status(play)->practice && play_save_replay(play, "./r", &(Error){0}));
    Play *viewer = another_play(false);
    assert_true(play_open_replay(viewer, "./r"));
    while (play_tick(viewer, NULL)) continue;
    assert_int_equal(hash_of(viewer), hash_of(play));
    assert_false(play_status(viewer)->diverged);
    play_destroy(viewer);
}

#define SHOWS "\ngame.on('late', function() if game.tick == 20 then print(state.n) end end)"

TEST(a_loop_plays_its_stretch_under_each_new_save) {
    begin_game(COUNTS_PRESSES("1") SHOWS);
    held_ticks(30);
    assert_true(play_loop(play, 10, 20));
    ticks(15);
    reload_game(COUNTS_PRESSES("3") SHOWS);
    ticks(15);
    assert_string_equal(heard(), "20\n20\n30\n40\n");
}

TEST(a_looped_replay_keeps_its_recorded_changes) {
    begin_game(COUNTS_PRESSES("1") SHOWS);
    held_ticks(15);
    reload_game(COUNTS_PRESSES("3") SHOWS);
    held_ticks(15);
    assert_true(play_save_replay(play, "./r", &(Error){0}));
    assert_true(play_open_replay(play, "./r") && play_loop(play, 10, 20));
    ticks(20);
    assert_string_equal(heard(), "30\n30\n30\n");
    assert_true(play_status(play)->replay);
}

TEST(a_broken_save_is_still_reported_after_an_error_is_rewound) {
    begin_game("game.on('tick', function() assert(game.tick < 9, 'boom') end)");
    put_game("x = = 1");
    assert_false(play_reload(play));
    while (play_tick(play, &(Input){.view = DEFAULT_VIEW})) continue;
    assert_contains(play_status(play)->failure.error.text, "boom");
    assert_true(play_seek(play, 0));
    assert_int_equal(play_status(play)->failed, FAILURE_LOAD);
    assert_contains(play_status(play)->failure.error.text, "unexpected symbol");
}

TEST(the_end_of_a_game_can_be_rewound_however_long_ago_it_was) {
    begin_game("game.on('tick', function() if game.tick == 100 then game.finish {} end end)");
    ticks(2 * HISTORY_TICKS);
    assert_true(play_seek(play, 50));
    assert_string_equal(ask("game.tick, game.over"), "50\tfalse");
}

TEST(history_reaches_back_a_minute_and_then_stops_growing) {
    begin_game(COUNTS_PRESSES("1"));
    held_ticks(2 * HISTORY_TICKS);
    size_t bytes = play_status(play)->history_bytes, allocations = mem_allocation_count();
    held_ticks(HISTORY_TICKS / 60);
    assert_int_equal(mem_allocation_count(), allocations);
    assert_int_equal(play_status(play)->history_bytes, bytes);
    assert_true(play_seek(play, 0));
    assert_string_equal(ask("state.n"), "3660");
}

TEST(a_dear_snapshot_is_taken_less_often_and_every_tick_can_still_be_had) {
    begin_game(COUNTS_PRESSES("1") "\ngame.on('tick', function()\n"
                                   "  state.load = game.tick < 700 and ('x'):rep(1500000) or nil\n"
                                   "end)");
    int snapshots = 0;
    for (int tick = 1; tick <= 600; tick++) {
        held_ticks(1);
        snapshots += play_is_at_keyframe(play);
    }
    assert_int_equal(snapshots, 1 + 600 / 120);
    held_ticks(200);
    assert_int_equal(play_status(play)->snapshot_ticks, KEYFRAME_TICKS);
    assert_true(play_seek_for(play, 599, 0));
    assert_int_equal(play_status(play)->tick, 599);
    assert_string_equal(ask("state.n"), "599");
}

TEST(history_over_its_cap_thins_the_oldest_first) {
    assert_true(begin(play, KEEPSAKE));
    Edition *edition = edition_create(play_game(play)->code.set, &(Overrides){0});
    Timeline timeline = {0};
    size_t size = HISTORY_MAX_BYTES / 24;
    void *snapshot = mem_zeroed(size, 1);
    for (uint64_t i = 0; i <= 60; i++) timeline_add_keyframe(&timeline, (Moment){30 * i, 0}, edition, snapshot, size);
    assert_in_range(timeline.bytes, HISTORY_MAX_BYTES / 2, HISTORY_MAX_BYTES);
    assert_int_equal(timeline.keyframes.items[0].at.tick, 0);
    assert_in_range(timeline.keyframes.items[1].at.tick, 90, 900);
    assert_int_equal(timeline_keyframe_for(&timeline, 1799)->at.tick, 1770);
    timeline_free(&timeline);
    edition_release(edition);
    free(snapshot);
}

TEST(a_snapshot_with_any_byte_changed_is_refused_or_plays) {
    assert_true(begin(play, KEEPSAKE));
    ticks(250);
    Game *game = play_game(play);
    Bytes snapshot = {0};
    uint64_t hash;
    VmFailure failure;
    assert_true(game_snapshot(game, &snapshot, &hash, &failure));
    Rng random = rng_seeded(1);
    size_t refused = 0;
    for (size_t at = 0; at < snapshot.count; at++) {
        uint8_t flip = (uint8_t)(1 + rng_up_to(&random, 254));
        snapshot.items[at] ^= flip;
        if (game_restore(game, reader_of(snapshot.items, snapshot.count), at % 2 ? RESTORE_RELOADING : RESTORE_PLAINLY,
                         NULL, &failure))
            game_tick(game, &(Input){.view = DEFAULT_VIEW}, NULL, &failure);
        else refused++;
        snapshot.items[at] ^= flip;
    }
    assert_in_range(refused, 1, snapshot.count - 1);
    assert_true(game_restore(game, reader_of(snapshot.items, snapshot.count), RESTORE_PLAINLY, NULL, &failure));
    assert_int_equal(hash_of(play), hash);
    ARRAY_FREE(snapshot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_run_restored_into_a_fresh_vm_at_every_tick_has_a_straight_runs_hash),
        RIG_TEST(every_tick_can_be_had_again_and_plays_on_to_the_same_end),
        RIG_TEST(a_replay_holds_every_change_and_can_be_sought_in),
        RIG_TEST(a_retry_feeds_the_same_inputs_to_new_edition_and_a_take_over_forgets_them),
        RIG_TEST(a_loop_plays_its_stretch_under_each_new_save),
        RIG_TEST(a_looped_replay_keeps_its_recorded_changes),
        RIG_TEST(a_broken_save_is_still_reported_after_an_error_is_rewound),
        RIG_TEST(the_end_of_a_game_can_be_rewound_however_long_ago_it_was),
        RIG_TEST(history_reaches_back_a_minute_and_then_stops_growing),
        RIG_TEST(a_dear_snapshot_is_taken_less_often_and_every_tick_can_still_be_had),
        RIG_TEST(history_over_its_cap_thins_the_oldest_first),
        RIG_TEST(a_snapshot_with_any_byte_changed_is_refused_or_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
