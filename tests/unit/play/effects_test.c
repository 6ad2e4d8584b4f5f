/* What becomes of particles and images when the rules or the time change. */
#include "home.h"
#include "play/internal.h"
#include "stage/stage.h"

static const char *const FILES[][2] = {
    {"show/mod.lua", "return { id = 'show', kind = 'game' }"},
    {"show/dot.ppm", "P3 1 1 255 255 0 0"},
    {"show/init.lua",
     "game.define('particles', 'spark', { count = 7, life = 10 })\n"
     "game.define('image', 'dot', { file = 'dot.ppm' })\n"
     "game.on('tick', function()\n"
     "  if game.tick == 5 then game.burst('spark', { x = 1, y = 1 }) game.shake(9) game.flash '#fff' end\n"
     "end)"}};

static Play *play_ten_ticks(void) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) put_file(FILES[i][0], FILES[i][1]);
    Play *play = play_create(&(PlaySetup){.places = {.data = data_folder()}, .seen = true, .live = true});
    TextList mods = {.items = (char *[]){"./show"}, .count = 1};
    assert_true(play_new_game(play, &(NewGame){.mods = &mods, .seed = 1, .players = 1, .view = DEFAULT_VIEW}));
    for (int tick = 0; tick < 10; tick++) assert_true(play_tick(play, &(Input){.view = DEFAULT_VIEW}));
    return play;
}

static const Image *only_image(Play *play) { return play_game(play)->code.pictures.items[0].image; }

TEST(a_reload_keeps_particles_and_decodes_only_what_changed) {
    Play *play = play_ten_ticks();
    const Stage *stage = play->audience.stage;
    only_image(play)->pixels[0] = 1; /* A mark that decoding again would wipe. */
    put_file("show/init.lua", "game.define('image', 'renamed', { file = 'dot.ppm' })");
    assert_true(play_reload(play));
    assert_int_equal(particles_count(stage->particles), 7);
    assert_int_equal(only_image(play)->pixels[0], 1);

    put_file("show/dot.ppm", "P3 1 1 255 0 0 255");
    assert_true(play_reload(play));
    assert_int_equal(only_image(play)->pixels[0], 0xff0000ff);

    put_file("show/dot.ppm", "P3 1 1");
    assert_false(play_reload(play));
    assert_int_equal(only_image(play)->pixels[0], 0xff0000ff);
    play_destroy(play);
}

TEST(a_seek_makes_particles_again_but_no_shake_or_flash) {
    Play *play = play_ten_ticks();
    const Stage *stage = play->audience.stage;
    assert_true(stage->shake.strength > 0 && stage->flash.seconds > 0);
    assert_true(play_seek(play, 7));
    assert_int_equal(particles_count(stage->particles), 7);
    assert_true(stage->shake.strength == 0 && stage->flash.seconds == 0);
    assert_true(play_seek(play, 2));
    assert_int_equal(particles_count(stage->particles), 0);
    play_destroy(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_reload_keeps_particles_and_decodes_only_what_changed),
        HOME_TEST(a_seek_makes_particles_again_but_no_shake_or_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
