/* Cameras, freezing, modifiers and profiles along a timeline. */
#include "game/inspect.h"
#include "play/rig.h"
#include "play/tools/random_input.h"

enum { LENGTH = 320 };

static void varied_tick(Rng *random) {
    static Input input = {.view = {1280, 720}};
    random_input_next(&input, play_game(play), random);
    input.own_pointers[0] = (Pointer){{rng_between(random, 0, 900), 5}, rng_unit(random) < 0.05};
    if (rng_unit(random) < 0.02) input.view.x = round(rng_between(random, 600, 2000));
    if (!play_tick(play, &input)) fail_msg("%s", heard());
}

TEST(every_tick_comes_back_after_a_rewind_a_reload_or_in_a_replay) {
    uint64_t hashes[LENGTH + 1];
    Rng random = rng_seeded(3);
    assert_true(begin(play, in_tests("fixtures/home/mods/expedition")));
    for (int tick = 0; tick <= LENGTH; tick++) {
        if (tick) varied_tick(&random);
        hashes[tick] = hash_of(play);
        if (tick % 11 == 0) assert_true(play_reload(play));
        assert_int_equal(hash_of(play), hashes[tick]);
    }
    assert_true(game_outcome(play_game(play))->over);
    assert_true(play_save_replay(play, "replay", &(Error){0}));
    Play *replay = another_play(true);
    assert_true(play_open_replay(replay, "replay"));
    for (int round = 0; round < 40; round++) {
        uint64_t tick = (uint64_t)rng_between(&random, 0, LENGTH);
        assert_true(play_seek(play, tick) && play_seek(replay, tick));
        assert_int_equal(hash_of(play), hashes[tick]);
        assert_int_equal(hash_of(replay), hashes[tick]);
    }
    play_destroy(replay);
}

static void set_mods(size_t count) {
    assert_true(play_set_mods(play, &(TextList){(char *[]){"./g", "./m"}, count, 2}));
}

TEST(what_a_mod_set_goes_with_it_but_its_profile_stays) {
    put_game("game.tunables('g', { n = { default = 1 } })");
    put("m/mod.lua", "return { id = 'm', depends = { 'g' } }");
    put("m/init.lua", "local profile = game.profile { starts = 0 }\n"
                      "game.on('start', function()\n"
                      "  profile.starts = profile.starts + 1 print(profile.starts)\n"
                      "  game.freeze(true) game.modify('g.n', 'more', { plus = 1 })\n"
                      "  game.camera { zoom = 3 } game.camera('map', {})\n"
                      "end)");
    const char *question = "game.frozen, game.get 'g.n', game.camera().zoom, game.camera 'map' ~= nil";
    assert_true(begin(play, "./g ./m"));
    ticks(5);
    assert_string_equal(ask(question), "true\t2\t3.0\ttrue");
    set_mods(1);
    ticks(40);
    assert_string_equal(ask(question), "false\t1\t1.0\tfalse");
    set_mods(2);
    assert_string_equal(heard(), "1\n2\n");
}

TEST(a_saved_level_file_is_read_again_and_a_rewind_reads_the_old_one) {
    put("g/level.txt", "old");
    begin_game("state = game.state {} game.on('tick', function() state.level = game.read 'level.txt' end)");
    ticks(10);
    put("g/level.txt", "new");
    assert_true(play_reload(play));
    ticks(10);
    assert_string_equal(ask("state.level"), "\"new\"");
    assert_true(play_seek(play, 5));
    uint64_t then = hash_of(play);
    assert_true(play_save_replay(play, "replay", &(Error){0}) && play_open_replay(play, "replay"));
    assert_true(play_seek(play, 5));
    assert_int_equal(hash_of(play), then);
}

static Lens drawn_lens(double fraction) {
    DrawList *list = draw_list_create();
    assert_true(play_draw(play, (Drawing){list, .fraction = fraction}));
    Lens lens = draw_list_backdrop(list)->lenses[0];
    draw_list_destroy(list);
    return lens;
}

TEST(a_camera_is_drawn_between_ticks_the_short_way_unless_it_cuts) {
    begin_game("game.field { width = 1000, height = 1000, view = { width = 400, height = 300 } }\n"
               "local places = { { x = 990, zoom = 1 }, { x = 1030, zoom = 3 }, { x = 500, cut = true } }\n"
               "game.on('tick', function() game.camera(places[game.tick]) end)");
    ticks(2);
    assert_near(drawn_lens(0.5).center.x, 10, 1e-9);
    assert_near(drawn_lens(0.5).zoom, 2, 1e-9);
    ticks(1);
    assert_near(drawn_lens(0.5).center.x, 500, 1e-9);
}

TEST(the_inspector_picks_through_the_camera_that_is_on_top) {
    begin_game("game.field { width = 5000, height = 5000, view = { width = 400, height = 300 } }\n"
               "game.define('entity', 'dot', { radius = 5 })\n"
               "game.on('start', function()\n"
               "  game.spawn('dot', { x = 20, y = 4000 }) game.spawn('dot', { x = 700, y = 700 })\n"
               "  game.camera { x = 4990, y = 4000, zoom = 2 }\n"
               "  game.camera('inset', { x = 700, y = 700, area = { 0, 0, 100, 100 } })\n"
               "end)");
    Rect where = {10, 0, 800, 600};
    assert_int_equal(inspect_pick(play_game(play), where, (Vec2){530, 300}, 1), 1);
    assert_int_equal(inspect_pick(play_game(play), where, (Vec2){110, 100}, 1), 2);
    assert_int_equal(inspect_pick(play_game(play), where, (Vec2){410, 300}, 1), 0);
}

TEST(a_sound_is_panned_by_where_it_shows_and_fades_out_of_view) {
    begin_game("game.field { width = 9000, height = 9000, view = { width = 400, height = 300 } }\n"
               "game.define('sound', 'beep', {})\n"
               "game.on('tick', function()\n"
               "  game.camera { x = 8950, y = 100 }\n"
               "  game.sound('beep', { x = 50 }) game.sound('beep', { x = 8950, y = 550 })\n"
               "end)");
    Cues cues = {0};
    assert_true(game_tick(play_game(play), &(Input){.view = DEFAULT_VIEW}, &cues, &(VmFailure){0}));
    assert_near(cues.list.items[0].playing.pan, 0.5, 1e-6);
    assert_near(cues.list.items[0].playing.volume, 1, 1e-6);
    assert_near(cues.list.items[1].playing.pan, 0, 1e-6);
    assert_near(cues.list.items[1].playing.volume, 0.2, 1e-6);
    cues_free(&cues);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_tick_comes_back_after_a_rewind_a_reload_or_in_a_replay),
        RIG_TEST(what_a_mod_set_goes_with_it_but_its_profile_stays),
        RIG_TEST(a_saved_level_file_is_read_again_and_a_rewind_reads_the_old_one),
        RIG_TEST(a_camera_is_drawn_between_ticks_the_short_way_unless_it_cuts),
        RIG_TEST(the_inspector_picks_through_the_camera_that_is_on_top),
        RIG_TEST(a_sound_is_panned_by_where_it_shows_and_fades_out_of_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
