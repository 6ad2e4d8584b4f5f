#include "gfx/draw_list.h"
#include "play/rig.h"

#define STATE "state = game.state { n = 0 }\n"
#define ADDS(amount) STATE "game.on('tick', function() state.n = state.n + " amount " end)"
#define TUNED(value) "tune = game.tunables('t', { x = { default = " value ", max = 99 } })\n"

static double now;

static void wait_polling(double seconds) {
    for (int step = 0; step < seconds * 100; step++) play_poll(play, now += 0.01);
}

static bool tick(void) { return play_tick(play, &(Input){.view = DEFAULT_VIEW}); }

TEST(a_handler_saved_five_times_runs_once_and_not_at_all_when_deleted) {
    begin_game(ADDS("1"));
    for (int i = 0; i < 5; i++) reload_game(ADDS("1"));
    ticks(1);
    assert_string_equal(ask("state.n"), "1");
    reload_game(STATE);
    ticks(1);
    assert_string_equal(ask("state.n"), "1");
}

TEST(each_save_by_renaming_applies_within_three_polls) {
    begin_game(ADDS("1"));
    const char *versions[] = {ADDS("10"), ADDS("20")};
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        put("g/init.lua", versions[i]);
        wait_polling(0.25);
        ticks(1);
    }
    assert_string_equal(ask("state.n"), "30");
    assert_int_equal(play_status(play)->reloads, 2);
}

TEST(a_file_that_is_empty_for_a_moment_never_runs_so) {
    begin_game(ADDS("1"));
    for (int phase = 0; phase < 10; phase++) {
        ticks(1);
        put_file("g/init.lua", "");
        wait_polling(0.08);
        put("g/init.lua", ADDS("1"));
        wait_polling(0.33);
    }
    assert_string_equal(ask("state.n"), "10");
    assert_int_equal(play_status(play)->reloads, 10);
}

TEST(required_files_that_change_or_appear_are_run) {
    put("g/step.lua", "return 1");
    begin_game("local step = require 'step'\n" ADDS("step"));
    put("g/step.lua", "return require 'more.step'");
    wait_polling(0.3);
    assert_contains(heard(), "g/step.lua:1:");
    put("g/more/step.lua", "return 7");
    wait_polling(0.3);
    ticks(1);
    assert_string_equal(ask("state.n"), "7");
    assert_int_equal(play_status(play)->failed, FAILURE_NONE);
}

TEST(a_broken_save_changes_nothing) {
    begin_game(ADDS("1"));
    const char *broken[][2] = {{"g/init.lua", "\nif"},
                               {"g/init.lua", ADDS("5") "\nerror 'no'"},
                               {"g/init.lua", ADDS("5") "game.on('reloaded', function() state.n = 99 error 'no' end)"},
                               {"g/init.lua", ADDS("5") "game.on('reloaded', function() state.n = print end)"},
                               {"g/mod.lua", "return {"}};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        uint64_t before = hash_of(play);
        put(broken[i][0], broken[i][1]);
        assert_false(play_reload(play));
        assert_int_equal(play_status(play)->failed, FAILURE_LOAD);
        assert_contains(heard(), broken[i][0]);
        assert_int_equal(hash_of(play), before);
        ticks(1);
    }
    assert_string_equal(ask("state.n"), "5");
}

TEST(a_reload_adds_only_the_state_keys_never_declared_before) {
    begin_game("state = game.state { kept = 1, cleared = 1, deep = { a = 1 } }");
    ask("state.kept, state.cleared, state.deep.a = 2, nil, 3");
    reload_game("state = game.state {}");
    reload_game("state = game.state { kept = 9, cleared = 9, new = 9, deep = { a = 9, b = 9 } }");
    assert_string_equal(ask("state.kept, state.cleared, state.new, state.deep.a, state.deep.b"), "2\tnil\t9\t3\t9");
}

TEST(live_entities_take_their_types_new_values_except_those_set_on_them) {
    begin_game(STATE
               "game.define('entity', 'x', { radius = 1, drag = 1, life = 10, color = '#111111', tags = { 'old' },"
               " data = { hp = 1 } }) game.define('entity', 'gone', {})");
    ask("state.plain, state.own = game.spawn 'x', game.spawn('x', { radius = 7, life = 4, tags = { 'mine' } })");
    ask("state.own.color, state.own.data.hp, state.gone = '#777777', 7, game.spawn 'gone'");
    ticks(60);
    reload_game(STATE
                "game.define('entity', 'x', { polygon = { 0, 0, 2, 0, 0, 2 }, life = 20, color = '#222222',"
                " tags = { 'new' }, data = { hp = 2, armour = 2 } })\n"
                "function show(e) print(e.radius, e.drag, ('%.1f'):format(e.life), e.color, table.concat(e.tags, ','),"
                " e.data.hp, e.data.armour) end");
    ask("show(state.plain) show(state.own) print(state.gone.alive, state.gone.type)");
    assert_string_equal(heard(), "2.0\t0.0\t19.0\t#222222\tnew\t2\t2\n"
                                 "7.0\t0.0\t3.0\t#777777\tmine,new\t7\t2\n"
                                 "false\tg:gone\n");
}

TEST(a_slider_lasts_until_the_file_changes_that_value) {
    Error error;
    begin_game(TUNED("1") "game.on('tuned', function(name) print(name, tune.x) end)");
    assert_true(play_tune(play, "t.x", "5", &error));
    assert_false(play_tune(play, "t.x", "100", &error));
    assert_contains(error.text, "out of range");
    unsigned loads = play_status(play)->loads;
    reload_game(TUNED("1") "game.on('tuned', function(name) print(name, tune.x) end) -- edited");
    assert_string_equal(ask("tune.x"), "5");
    reload_game(TUNED("2") "game.on('tuned', function(name) print(name, tune.x) end)");
    ask("game.set('t.x', 8)");
    assert_true(play_tune(play, "t.x", NULL, &error));
    assert_string_equal(heard(), "t.x\t5\nt.x\t2\nt.x\t8\nt.x\t2\n");
    assert_int_equal(play_status(play)->loads, loads + 2);
}

TEST(a_slider_that_was_read_while_loading_reloads) {
    begin_game(TUNED("1") "game.define('entity', 'x', { radius = tune.x })");
    ask("game.spawn 'x'");
    assert_true(play_tune(play, "t.x", "5", &(Error){0}));
    assert_string_equal(ask("game.first('g:x').radius"), "5.0");
}

TEST(a_slider_or_a_console_line_that_fails_changes_nothing) {
    begin_game(STATE TUNED("1") "game.on('tuned', function() state.n = 9 assert(tune.x < 5, 'too far') end)");
    ticks(40);
    uint64_t before = hash_of(play);
    Error error;
    assert_false(play_tune(play, "t.x", "6", &error));
    assert_contains(error.text, "too far");
    assert_contains(ask("state.n = 5 error 'no'"), "g/console:1: no");
    assert_contains(ask("state.n = print"), "state.n is a function");
    assert_contains(ask("state.n = 5 while true do end"), "endless loop");
    assert_int_equal(hash_of(play), before);
    assert_string_equal(ask("tune.x"), "1");
}

TEST(a_failed_tick_is_undone_said_once_and_resumed_by_a_fix) {
    const char *faults[] = {"error 'boom'", "while true do end", "state.f = print",
                            "hog = {} for i = 1, 999 do hog[i] = ('x'):rep(8000000) .. i end"};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char *source =
            text_format(ADDS("1") "\ngame.on('late', function() if game.tick >= 45 then %s end end)", faults[i]);
        begin_game(source);
        free(source);
        for (int attempt = 0; attempt < 100; attempt++) tick();
        const PlayStatus *status = play_status(play);
        assert_int_equal(status->failed, FAILURE_PLAY);
        assert_int_equal(status->tick, 44);
        assert_string_equal(status->failure.mod, "g");
        const char *messages = heard();
        assert_int_equal(strchr(messages, '\n')[1], 0);
        put("g/init.lua", "still broken");
        assert_false(play_reload(play) || tick());
        reload_game(ADDS("1"));
        ticks(56);
        assert_string_equal(ask("state.n, state.f"), "100\tnil");
        heard();
    }
}

TEST(a_failing_draw_stops_the_game_with_one_message) {
    begin_game("game.on('draw', function() error 'smudge' end)");
    DrawList *list = draw_list_create();
    for (int frame = 0; frame < 3; frame++) assert_false(play_draw(play, (Drawing){list, .fraction = 1}) || tick());
    assert_string_equal(heard(), "g/init.lua:1: smudge\n");
    reload_game("");
    assert_true(play_draw(play, (Drawing){list, .fraction = 1}) && tick());
    draw_list_destroy(list);
}

TEST(a_mod_that_fails_is_left_out_with_its_dependents_until_it_is_fixed) {
    put_game("");
    put("g/mod.lua", "return { id = 'g', kind = 'game', depends = { 'c' } }");
    put("a/init.lua", "game.on('start', function() error 'no' end)");
    put("b/mod.lua", "return { id = 'b', depends = { 'a' } }");
    put("b/init.lua", "game.on('start', function() print('b', game.tick) end)");
    put("c/mod.lua", "return { id = 'c', depends = {} }");
    put("c/init.lua", "");
    assert_true(begin(play, "./g ./a ./b ./c"));
    assert_int_equal(play_status(play)->problems.count, 2);
    assert_int_equal(play_game(play)->code.set->mods.count, 3);
    assert_contains(heard(), "b is left out, because it needs a");
    ticks(5);
    reload_game("-- edited");
    assert_string_equal(heard(), "");
    put("a/init.lua", "");
    wait_polling(0.3);
    assert_string_equal(heard(), "b\t5\n");
    assert_int_equal(play_status(play)->problems.count, 0);
}

TEST(a_game_that_never_loaded_starts_once_it_is_fixed) {
    put_game("");
    put("g/init.lua", "if");
    assert_false(begin(play, "./g") || tick());
    put("g/init.lua", ADDS("1"));
    wait_polling(0.3);
    ticks(2);
    assert_string_equal(ask("state.n"), "2");
}

TEST(a_mod_turned_off_midway_leaves_nothing_and_starts_afresh) {
    begin_game("");
    put("m/init.lua", STATE "game.define('entity', 'x', {})\n"
                            "game.on('start', function() state.n = state.n + 1 game.spawn 'x' print(state.n) end)");
    char *names[] = {"./g", "./m"};
    for (int round = 0; round < 2; round++) {
        assert_true(play_set_mods(play, &(TextList){.items = names, .count = 2}));
        assert_string_equal(ask("game.count()"), "1");
        assert_true(play_set_mods(play, &(TextList){.items = names, .count = 1}));
        assert_string_equal(ask("game.count()"), "0");
    }
    assert_string_equal(heard(), "1\n1\n");
}

TEST(a_mod_turned_off_and_on_again_has_only_its_new_timers) {
    put("m/init.lua", "game.on('start', function() game.after(0.5, 'beat') end)\n"
                      "game.on('beat', function() print(game.tick) game.after(0.5, 'beat') end)");
    put_game("game.on('start', function() game.after(0.5, 'bell') end) game.on('bell', function() print 'bell' end)");
    assert_true(begin(play, "./g ./m"));
    ticks(10);
    char *names[] = {"./g", "./m"};
    assert_true(play_set_mods(play, &(TextList){.items = names, .count = 1}));
    assert_true(play_set_mods(play, &(TextList){.items = names, .count = 2}));
    ticks(60);
    assert_string_equal(heard(), "bell\n40\n70\n");
}

TEST(the_line_that_called_a_failing_rule_is_named_once) {
    put_game("game.rule('r', function() error 'no' end)");
    put("m/init.lua", "game.on('tick', function() game.call 'g:r' end)");
    assert_true(begin(play, "./g ./m"));
    assert_false(tick());
    assert_string_equal(heard(), "g/init.lua:1: no (called from m/init.lua:1)\n");
}

TEST(a_console_line_that_is_undone_answers_with_its_error_alone) {
    begin_game("game.define('entity', 'x', {})");
    assert_true(text_starts_with(ask("game.spawn('x', { data = { f = print } })"), "g/init.lua:1: in 'g:x'"));
}

TEST(a_warning_from_loading_is_not_repeated_until_the_files_change) {
    const char *source = TUNED("1") "game.define('entity', 'x', { tags = { 'rock' }, radius = tune.x })\n"
                                    "game.contact('rcok', 'rock', print)\n"
                                    "game.on('tick', function() assert(game.tick < 5, 'boom') end)";
    begin_game(source);
    assert_contains(heard(), "no type has the tag 'rcok'");
    ticks(2);
    assert_true(play_tune(play, "t.x", "5", &(Error){0}));
    while (tick()) continue;
    assert_string_equal(heard(), "g/init.lua:4: boom\n");
    reload_game(source);
    assert_contains(heard(), "no type has the tag 'rcok'");
}

TEST(a_metatable_on_the_state_is_refused_even_when_locked) {
    begin_game(STATE);
    assert_contains(ask("setmetatable(state, {})"), "state is a table with a metatable");
    assert_contains(ask("setmetatable(state, { __metatable = false })"), "state is a table with a metatable");
}

TEST(a_file_first_required_in_play_fails_with_its_hints_and_traceback) {
    put("g/late.lua", "\nreturn mth.pi");
    begin_game("game.on('tick', function() pcall(require, 'late') game.count() require 'late' end)");
    assert_false(tick());
    assert_string_equal(heard(), "g/late.lua:2: attempt to index a nil value (global 'mth'); did you mean 'math'?\n");
    assert_true(text_starts_with(play_status(play)->failure.traceback, "g/late.lua:2:"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_handler_saved_five_times_runs_once_and_not_at_all_when_deleted),
        RIG_TEST(each_save_by_renaming_applies_within_three_polls),
        RIG_TEST(a_file_that_is_empty_for_a_moment_never_runs_so),
        RIG_TEST(required_files_that_change_or_appear_are_run),
        RIG_TEST(a_broken_save_changes_nothing),
        RIG_TEST(a_reload_adds_only_the_state_keys_never_declared_before),
        RIG_TEST(live_entities_take_their_types_new_values_except_those_set_on_them),
        RIG_TEST(a_slider_lasts_until_the_file_changes_that_value),
        RIG_TEST(a_slider_that_was_read_while_loading_reloads),
        RIG_TEST(a_slider_or_a_console_line_that_fails_changes_nothing),
        RIG_TEST(a_failed_tick_is_undone_said_once_and_resumed_by_a_fix),
        RIG_TEST(a_failing_draw_stops_the_game_with_one_message),
        RIG_TEST(a_mod_that_fails_is_left_out_with_its_dependents_until_it_is_fixed),
        RIG_TEST(a_game_that_never_loaded_starts_once_it_is_fixed),
        RIG_TEST(a_mod_turned_off_midway_leaves_nothing_and_starts_afresh),
        RIG_TEST(a_mod_turned_off_and_on_again_has_only_its_new_timers),
        RIG_TEST(the_line_that_called_a_failing_rule_is_named_once),
        RIG_TEST(a_console_line_that_is_undone_answers_with_its_error_alone),
        RIG_TEST(a_warning_from_loading_is_not_repeated_until_the_files_change),
        RIG_TEST(a_metatable_on_the_state_is_refused_even_when_locked),
        RIG_TEST(a_file_first_required_in_play_fails_with_its_hints_and_traceback),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
