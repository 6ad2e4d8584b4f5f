#include "sandbox.h"
#include "vm/code/drift.h"
#include "vm/code/notes.h"

#define ADVICE " changed in play, but it is not state, so a reload, rewind or save loses it; keep it in game.state\n"

static int note(lua_State *L) {
    lua_settop(L, 1);
    sandbox_push_globals(L);
    notes_add_globals(L, -1, "mod");
    notes_add_module(L, 1, "mod/module.lua");
    return 0;
}

static int ignore(lua_State *L) {
    notes_leave_out(L, 1);
    return 0;
}

static int check(lua_State *L) {
    drift_check(L, &(DriftHooks){.warn = sandbox_print}, (int)luaL_optinteger(L, 1, 0));
    return 0;
}

static int open_with_drift(void **unused) {
    int status = sandbox_open(unused);
    sandbox_register("note", note);
    sandbox_register("ignore", ignore);
    sandbox_register("check", check);
    return status;
}
#define DRIFT_TEST(name) cmocka_unit_test_setup_teardown(name, open_with_drift, sandbox_close)

static const char *play(const char *code) { return output_in("engine/play.lua", code); }

TEST(a_local_is_reported_once_at_its_declaration) {
    output_of("-- local count\nlocal other, count = 0, 0\nlocal function f()\n  local count = 1\nend\n"
              "function tick() count = count + 1 end\nfunction read() return count + other end\nnote()");
    assert_string_equal(play("check() tick() check() tick() check()"), MOD_FILE ":2: the local 'count'" ADVICE);
}

TEST(a_change_inside_a_table_is_named_by_its_path) {
    output_of("local config = {ships = {{hp = 1}, {hp = 2}}}\nlocal cache, list = {}, {1}\n"
              "function tick(n) config.ships[2].hp, config[n], cache[entity(5)], list[1] = n, n, n, nil end\n"
              "function hurt() config.ships[2].hp = 0 end\nnote()");
    assert_string_equal(play("hurt() check()"), MOD_FILE ":1: the local 'config.ships[2].hp'" ADVICE);
    assert_string_equal(play("tick(1) check() tick(2) check()"),
                        MOD_FILE ":2: the local 'cache[entity 5]'" ADVICE MOD_FILE ":2: the local 'list[1]'" ADVICE);
}

TEST(globals_are_found_in_any_of_the_mods_files) {
    output_of("local t = {score = 1}\nprint(score)");
    output_in("mod/rules.lua", "\nscore = 0\nbag = {}\nfunction tick()\n  fresh = 1 score = score + 1\nend\nnote()");
    assert_string_equal(play("tick() check() tick() check()"),
                        "mod/rules.lua:5: the global 'fresh'" ADVICE "mod/rules.lua:2: the global 'score'" ADVICE);
    assert_string_equal(play("bag.x = 1 check() bag = nil check()"), "mod/rules.lua:3: the global 'bag.x'" ADVICE);
}

TEST(a_returned_table_goes_by_its_variable_if_it_has_one) {
    assert_string_equal(output_of("local t = {n = 0} note(t) t.n = 1 check()"),
                        "mod/module.lua:1: 'n' in the table that it returns" ADVICE);
    assert_string_equal(output_of("\nlocal M = {n = 0} function M.add() M.n = 1 end note(M) M.add() check()"),
                        MOD_FILE ":2: the local 'M.n'" ADVICE);
}

TEST(functions_behind_metatables_are_watched) {
    output_of("local n = 0\nobject = setmetatable({}, {__index = {add = function() n = n + 1 end}}) note()");
    assert_string_equal(play("object.add() check()"), MOD_FILE ":1: the local 'n'" ADVICE);
}

TEST(iterators_keys_metatables_and_loaded_chunks_are_watched) {
    output_of("local words = ('a b'):gmatch '%a'\nlocal set = {[{n = 0}] = true}\nlocal plain = {}\n"
              "local count = load 'local n = 0 return function() n = n + 1 end'()\n"
              "function use(n) return words, set, plain, count end note()");
    assert_contains(play("use()() check()"), MOD_FILE ":1: the local 'words' is an iterator from gmatch");
    assert_string_equal(play("next((select(2, use()))).n = 1 check()"),
                        MOD_FILE ":2: the local 'set.(a key).n'" ADVICE);
    assert_string_equal(play("setmetatable(select(3, use()), {}) check()"), MOD_FILE ":3: the local 'plain'" ADVICE);
    assert_string_equal(play("select(4, use())() check()"),
                        MOD_FILE ":4: in what is loaded here, the local 'n'" ADVICE);
}

TEST(there_are_no_false_alarms) {
    play("local calls = 0 function glue() calls = calls + 1 end");
    output_of("local state, nan, fixed = {inner = {}}, 0/0, {b = 1, a = {0/0}}\n"
              "fixed.self = fixed ignore(state)\n"
              "function tick()\n"
              "  state.n, state.inner.n, fixed.b, nan = math.random(), 2, 1, nan\n"
              "  for _ in next, fixed do glue() end\n"
              "end note()");
    assert_string_equal(play("for effort = 0, 50 do tick() check(effort) end"), "");
}

TEST(small_efforts_add_up_to_a_whole_check) {
    output_of("local big = {} for i = 1, 5000 do big[i] = i end\nfunction tick() big[5000] = 0 end note() tick()");
    assert_string_equal(play("for _ = 1, 20 do check(10) end"), "");
    assert_string_equal(play("for _ = 1, 200 do check(10) end"), MOD_FILE ":1: the local 'big[5000]'" ADVICE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DRIFT_TEST(a_local_is_reported_once_at_its_declaration),
        DRIFT_TEST(a_change_inside_a_table_is_named_by_its_path),
        DRIFT_TEST(globals_are_found_in_any_of_the_mods_files),
        DRIFT_TEST(a_returned_table_goes_by_its_variable_if_it_has_one),
        DRIFT_TEST(functions_behind_metatables_are_watched),
        DRIFT_TEST(iterators_keys_metatables_and_loaded_chunks_are_watched),
        DRIFT_TEST(there_are_no_false_alarms),
        DRIFT_TEST(small_efforts_add_up_to_a_whole_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
