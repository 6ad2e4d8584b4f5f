/* What console lines leave behind that is not state. */
#include "play/rig.h"

static const char GAME[] = "state = game.state { n = 0, list = {} } SPEED = 1 local RULES = { gain = 1 }\n"
                           "function rules() return RULES end\n"
                           "game.on('tick', function() state.n = state.n + SPEED * RULES.gain end)\n";

TEST(a_rewind_takes_variables_back_with_it) {
    begin_game(GAME);
    ask("k = 2 list = state.list");
    ticks(45);
    ask("k = k * 2 state.n = k");
    ticks(45);
    uint64_t hash = hash_of(play);
    assert_true(play_seek(play, 40) && play_retry(play));
    assert_true(play_seek(play, 90));
    assert_int_equal(hash_of(play), hash);
    assert_true(play_seek(play, 40));
    assert_string_equal(ask("k, list == state.list"), "2\ttrue");
}

TEST(a_line_that_fails_changes_nothing) {
    begin_game(GAME);
    assert_contains(ask("SPEED = 5 rules().gain = 2 oops()"), "oops");
    assert_string_equal(ask("SPEED, rules().gain"), "1\t1");
    ask("mine = { n = 1 }");
    assert_contains(ask("mine.n = 2 state.n = print"), "is a function");
    assert_string_equal(ask("mine.n, state.n"), "1\t0");
}

TEST(a_large_table_is_shown_from_its_first_keys) {
    begin_game(GAME);
    ask("for i = 1, 100000 do state.list['k' .. i] = i end");
    assert_contains(ask("state.list"),
                    "{ k1 = 1, k10 = 10, k100 = 100, k1000 = 1000, k10000 = 10000, k100000 = 100000, k10001");
    assert_string_equal(ask("local n = 0 for _ in pairs(state.list) do n = n + 1 end return n"), "100000");
}

int main(void) {
    const struct CMUnitTest tests[] = {RIG_TEST(a_rewind_takes_variables_back_with_it),
                                       RIG_TEST(a_line_that_fails_changes_nothing),
                                       RIG_TEST(a_large_table_is_shown_from_its_first_keys)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
