/* What the Mods screen and `rubble check` say when mods disagree. */
#include "home.h"

#include "game/declare/clashes.h"
#include "play/play.h"

static const char GAME[] = "game.tunables('g', { x = { default = 1 } }) game.set('g.x', 2)\n"
                           "game.define('entity', 'e', { radius = 1, data = { hp = 1 } })\n"
                           "game.rule('r', function() end)\n";

static void assert_clashes(const char *first, const char *second, const char *expected) {
    put_file("g/mod.lua", "return { id = 'g', kind = 'game' }");
    put_file("g/init.lua", GAME);
    put_file("a/init.lua", first);
    put_file("b/init.lua", second);
    Play *play = play_create(&(PlaySetup){.places = {data_folder(), NULL}});
    TextList mods = {(char *[]){"./g", "./a", "./b"}, 3, 3};
    if (!play_new_game(play, &(NewGame){.mods = &mods, .players = 1, .view = DEFAULT_VIEW}))
        fail_msg("%s", play_status(play)->failure.error.text);
    Clashes clashes = clashes_find(play_game(play));
    assert_int_equal(clashes.count, expected != NULL);
    ARRAY_EACH (clash, clashes) {
        char *text = clash_describe(play_game(play), clash);
        assert_string_equal(text, expected);
        free(text);
    }
    ARRAY_FREE(clashes);
    play_destroy(play);
}

TEST(the_later_mod_wins_and_both_places_are_named) {
    assert_clashes("game.set('g.x', 3)", "\ngame.set('g.x', 4)",
                   "a/init.lua:1: a sets g.x to 3, but b sets it to 4 (b/init.lua:2) and wins");
    assert_clashes("game.patch('entity', 'g:e', { radius = 5, data = { hp = 2 } })",
                   "game.patch('entity', 'g:e', { data = { hp = 3 } })",
                   "a/init.lua:1: a sets 'data.hp' of g:e to 2, but b sets 'data.hp' to 3 (b/init.lua:1) and wins");
    assert_clashes("game.replace('g:r', print)", "game.replace('g:r', print)",
                   "a/init.lua:1: a replaces g:r, but b replaces it (b/init.lua:1) and wins");
    assert_clashes("game.replace('g:r', print)", "game.remove('rule', 'g:r')",
                   "a/init.lua:1: a replaces g:r, but b removes it (b/init.lua:1) and wins");
}

TEST(mods_that_agree_or_keep_apart_do_not_clash) {
    assert_clashes("game.set('g.x', 3) game.set('g.x', 5)", "", NULL);
    assert_clashes("game.set('g.x', 3)", "game.set('g.x', 3)", NULL);
    assert_clashes("game.patch('entity', 'g:e', { radius = 5 })", "game.patch('entity', 'g:e', { drag = 1 })", NULL);
    assert_clashes("game.wrap('g:r', print)", "game.replace('g:r', print)", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_later_mod_wins_and_both_places_are_named),
        HOME_TEST(mods_that_agree_or_keep_apart_do_not_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
