/* Tables from files that are kept in state. */
#include "play/rig.h"

static char *guns(const char *table, const char *more) {
    return text_format("state = game.state {} local GUNS = %s function guns() return GUNS end %s\n"
                       "game.on('start', function() state.gun, state.ammo = GUNS.rail, { [GUNS.rail] = 3 } end)",
                       table, more);
}

static void play_guns(void (*load)(const char *init), const char *table, const char *more) {
    char *text = guns(table, more);
    load(text);
    free(text);
}

TEST(a_constant_takes_its_edits) {
    play_guns(begin_game, "{ rail = { hurt = 1, fire = function() return 'old' end }, laser = {} }",
              "FIRST = GUNS.rail");
    ticks(40);
    assert_true(play_seek(play, 10));
    assert_string_equal(ask("state.gun == guns().rail, state.ammo[guns().rail]"), "true\t3");
    play_guns(reload_game, "{ laser = {}, rail = { hurt = 2, fire = function() return 'new' end } }",
              "FIRST = GUNS.laser");
    assert_string_equal(
        ask("state.gun == guns().rail, state.gun.hurt, state.gun.fire(), next(state.ammo) == state.gun"),
        "true\t2\t\"new\"\ttrue");
    assert_string_equal(heard(), "");
}

TEST(one_that_is_edited_away_stays_as_a_copy) {
    play_guns(begin_game, "{ rail = { hurt = 1, fire = print } }", "");
    play_guns(reload_game, "{}", "");
    assert_string_equal(ask("state.gun, state.ammo[state.gun]"), "{ hurt = 1 }\t3");
}

TEST(one_that_is_changed_in_play_loses_nothing) {
    const char *wear = "game.on('tick', function() local wear = state.gun.wear wear.n, wear.new = wear.n + 1, nil end)";
    play_guns(begin_game, "{ rail = { wear = { n = 0, new = true, mend = print } } }", wear);
    ticks(40);
    assert_contains(heard(), "changed in play");
    assert_true(play_seek(play, 0));
    assert_string_equal(ask("guns().rail.wear"), "{ mend = function, n = 0, new = true }");
    ticks(50);
    play_guns(reload_game, "{ rail = { wear = { n = 0, new = true, mend = print } } }", "");
    assert_string_equal(ask("guns().rail.wear"), "{ mend = function, n = 50 }");
}

TEST(a_key_among_first_values_is_not_added_again) {
    const char *init =
        "local RAIL = {} state = game.state { ammo = { [RAIL] = 3 } } function spend() state.ammo[RAIL] = nil end";
    begin_game(init);
    ask("spend()");
    reload_game(init);
    assert_string_equal(ask("state"), "{ ammo = {} }");
}

TEST(the_mod_that_spoils_anothers_data_is_left_out_or_named) {
    put_game("game.define('entity', 'ship', {}) game.on('start', function() game.spawn 'ship' end)");
    put("m/init.lua", "game.on('spawn', function(ship)\n  ship.data.on_hit = print\nend)");
    assert_true(begin(play, "./g ./m"));
    assert_contains(heard(), "m/init.lua:2: in 'g:ship', entity.data.on_hit is a function");
    assert_string_equal(play_status(play)->problems.items[0].mod, "m");

    put("m/init.lua", "game.on('tick', function()\n  local data = game.first('g:ship').data\n"
                      "  if game.tick == 47 then data.aim = setmetatable({}, {}) end\nend)");
    assert_true(begin(play, "./g ./m"));
    for (int i = 0; i < 60; i++) play_tick(play, &(Input){.view = DEFAULT_VIEW});
    assert_contains(play_status(play)->failure.error.text,
                    "m/init.lua:3: in 'g:ship', entity.data.aim is a table with a");
    assert_string_equal(play_status(play)->failure.mod, "m");

    put("m/init.lua", "\ngame.patch('entity', 'g:ship', { data = { on_hit = print } })");
    assert_true(begin(play, "./g ./m"));
    assert_contains(play_status(play)->problems.items[0].text, "m/init.lua:2: data.on_hit is a function");
}

TEST(state_that_keeps_growing_is_warned_of_and_then_stopped) {
    put_game("game.define('entity', 'ship', {}) game.on('start', function() game.spawn 'ship' end)");
    put("m/init.lua",
        "game.on('tick', function()\n  local data = game.first('g:ship').data\n"
        "  data.trail = data.trail or {}\n  for _ = 1, 10000 do data.trail[#data.trail + 1] = {} end\nend)");
    assert_true(begin(play, "./g ./m"));
    ticks(30);
    assert_contains(heard(), "entity.data.trail has grown to 300000 values");
    while (play_tick(play, &(Input){.view = DEFAULT_VIEW})) continue;
    assert_contains(play_status(play)->failure.error.text, "entity.data.trail had grown to");
    assert_string_equal(play_status(play)->failure.mod, "m");
    assert_int_equal(play_status(play)->tick % 30, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_constant_takes_its_edits),
        RIG_TEST(one_that_is_edited_away_stays_as_a_copy),
        RIG_TEST(one_that_is_changed_in_play_loses_nothing),
        RIG_TEST(a_key_among_first_values_is_not_added_again),
        RIG_TEST(the_mod_that_spoils_anothers_data_is_left_out_or_named),
        RIG_TEST(state_that_keeps_growing_is_warned_of_and_then_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
