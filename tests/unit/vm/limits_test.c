/* Endless loops, memory hogs and the collector. */
#include <time.h>

#include "sandbox.h"

#define SHORT_BUDGET 0.01 /* For code that may be stopped anywhere. */
#define AMPLE_BUDGET 0.2  /* For code that must get somewhere first, which it does off the clock. */

static int stop_clock(lua_State *L) {
    vm_suspend_budget(L);
    return 0;
}

static int start_clock(lua_State *L) {
    vm_resume_budget(L);
    return 0;
}

static void offer_clock(void) {
    sandbox_register("stop_clock", stop_clock);
    sandbox_register("start_clock", start_clock);
    sandbox.budget = AMPLE_BUDGET;
}

static void assert_stopped(const char *code, const char *cause) {
    const char *error = error_of(code);
    if (!text_starts_with(error, MOD_FILE ":1: ") || !strstr(error, cause)) fail_msg("%s\nfrom %s", error, code);
    assert_string_equal(sandbox.failure.mod, "mod");
    assert_true(sandbox.failure.exhausted);
    assert_int_equal(sandbox.printed.count, 0);
    assert_string_equal(output_of("print(pcall(error, 'again'))"), "false\tagain\n");
}

TEST(no_handler_outlasts_the_watchdog) {
    static const char *const loops[] = {
        "while true do end",
        "::again:: goto again",
        "local function f() return f() end f()",
        "while true do pcall(function() while true do end end) end",
        "return pcall(function() while true do end end)",
        "print(pcall(pcall, function() while true do end end))",
        "xpcall(function() while true do end end, function() print('caught') while true do end end)",
        "xpcall(error, function() while true do end end)",
        "local _ <close> = setmetatable({}, {__close = function() while true do end end}) while true do end",
        "local _ <close> = setmetatable({}, {__close = function() while true do end end}) error('x')",
        "error(setmetatable({}, {__tostring = function() while true do end end}))",
    };
    sandbox.budget = SHORT_BUDGET;
    for (size_t i = 0; i < COUNT_OF(loops); i++) assert_stopped(loops[i], "ran too long");
}

TEST(loops_inside_the_library_are_stopped) {
    static const char *const loops[] = {
        "(' '):rep(1e5):find('%s+x')",
        "('a'):rep(40):match(('a*'):rep(40) .. 'b')",
        "('a'):rep(1e5):gsub('.-b', '')",
        "for _ in ('('):rep(1e6):gmatch('%b()') do end",
        "('a'):rep(1e6):find('[' .. ('b'):rep(1e5) .. 'a]*c')",
        "('a'):rep(2e6):find(('a'):rep(1e6) .. 'b', 1, true)",
        "table.move(setmetatable({}, {__index = rawequal}), 1, 1.6e7, 1, setmetatable({}, {__newindex = rawequal}))",
        "table.insert(setmetatable({}, {__len = function() return 1.6e7 end}), 1, 0)",
        "table.remove(setmetatable({}, {__len = function() return 1.6e7 end}), 1)",
        "local t, s = {}, ('a'):rep(1e6) for i = 1, 2e4 do t[i] = s end table.sort(t)",
    };
    sandbox.budget = SHORT_BUDGET;
    for (size_t i = 0; i < COUNT_OF(loops); i++) assert_stopped(loops[i], "ran too long");
}

TEST(impossible_sizes_are_refused_at_once) {
    output_of(
        "endless = setmetatable({}, {__len = function() return 1 << 62 end, __index = function() return '' end})");
    static const char *const calls[] = {"table.move({}, 1, 1 << 60, 2)", "table.insert(endless, 1, 0)",
                                        "table.remove(endless, 1)", "table.concat(endless)", "table.sort(endless)"};
    for (size_t i = 0; i < COUNT_OF(calls); i++) assert_contains(error_of(calls[i]), ":1: too many items");
    assert_contains(error_of("table.unpack(endless)"), ":1: too many results");
    assert_string_equal(output_of("print(#(''):rep(1 << 60))"), "0\n");
}

/* Takes memory without touching it, which is quick. */
static int ballast(lua_State *L) {
    *(VmObject *)lua_newuserdatauv(L, (size_t)luaL_checkinteger(L, 1) << 20, 0) = (VmObject){0};
    return 1;
}

TEST(running_out_of_memory_cannot_be_caught) {
    static const char *const hogs[] = {
        "print(pcall(string.rep, 'x', 1 << 30))",
        "print(pcall(string.rep, 'xy', math.maxinteger, 'z'))",
        "print(pcall(string.pack, 'c2000000000', ''))",
        "print(pcall(hog))",
        "xpcall(hog, print)",
        "print(pcall(function() local _ <close> = setmetatable({}, {__close = error}) hog() end))",
    };
    sandbox_register("ballast", ballast);
    output_of("function hog() ballast(300) end");
    for (size_t i = 0; i < COUNT_OF(hogs); i++) assert_stopped(hogs[i], "out of memory");
}

TEST(a_hog_is_stopped_at_the_limit_on_its_line) {
    sandbox_register("ballast", ballast);
    assert_string_equal(error_of("local list = {ballast(250)}\nwhile true do\n  list = {list, tostring(#list)}\nend"),
                        MOD_FILE ":3: out of memory: Lua may use 256 MB");
    assert_in_range(vm_memory_used(sandbox.vm), 1, 1 << 20);
}

TEST(a_hog_that_runs_out_of_time_first_is_still_told_of_memory) {
    sandbox_register("ballast", ballast);
    offer_clock();
    assert_stopped("stop_clock() local kept = ballast(20) start_clock() while true do end", "while filling memory");
    assert_null(strstr(error_of("while true do local _ = {} end"), "memory"));
}

TEST(garbage_never_counts_against_the_limit) {
    sandbox_register("ballast", ballast);
    output_of("local kept, piece = ballast(240), ('x'):rep(1 << 20)\n"
              "for _ = 1, 3 do\n"
              "  for _, make in ipairs {\n"
              "    function() return piece .. piece end, function() return piece:rep(2) end,\n"
              "    function() return piece:upper() end, function() return ('%s%s'):format(piece, piece) end,\n"
              "    function() return table.concat {piece, piece} end, function() return ('ab'):gsub('.', piece) end,\n"
              "  } do ballast(14) make() end\n"
              "end");
}

TEST(endless_recursion_is_a_stack_overflow) {
    static const char *const recursions[] = {
        "local function f() return 1 + f() end f()",
        "local function f() ('x'):gsub('.', f) end f()",
        "local t = setmetatable({}, {__index = function(t, k) return t[k] + 1 end}) print(t.x)",
    };
    for (size_t i = 0; i < COUNT_OF(recursions); i++)
        assert_string_equal(error_of(recursions[i]),
                            MOD_FILE ":1: stack overflow; does a function call itself without end?");
    assert_contains(
        error_of("local function f(n) if n > 0 then f(n - 1) end while true do error('deep') end end f(1e4)"),
        ":1: deep");
    offer_clock();
    assert_contains(error_of("local function f(n) if n < 6000 then f(n + 1) end start_clock() while true do end end\n"
                             "stop_clock() f(0)"),
                    "stack overflow");
}

static void work_for(double seconds) {
    for (clock_t start = clock(); clock() - start < (clock_t)(seconds * CLOCKS_PER_SEC);) {
    }
}

static int work(lua_State *L) {
    (void)L;
    work_for(1.5 * AMPLE_BUDGET);
    return 0;
}

static int take_nap(lua_State *L) {
    (void)L;
    nap(1.5 * AMPLE_BUDGET);
    return 0;
}

static void spin(lua_State *L, void *context) {
    (void)context;
    for (;;) vm_check_budget(L);
}

static Vm *other_state;

static int run_another_state(lua_State *L) {
    VmFailure failure;
    bool finished = vm_run(other_state, spin, NULL, 1.5 * AMPLE_BUDGET, &failure);
    lua_pushboolean(L, !finished && failure.exhausted);
    return 1;
}

TEST(only_the_mods_own_processor_time_counts) {
    other_state = vm_create();
    sandbox_register("work", work);
    sandbox_register("nap", take_nap);
    sandbox_register("run_another_state", run_another_state);
    offer_clock();
    assert_string_equal(output_of("stop_clock() work() start_clock() nap() print(run_another_state())"), "true\n");
    work_for(1.5 * AMPLE_BUDGET);
    assert_stopped("stop_clock() work() start_clock() run_another_state() while true do end", "ran too long");
    vm_destroy(other_state);
}

static int nest(lua_State *L) {
    lua_pushinteger(L, vm_host(L)->nesting++);
    return 1;
}

TEST(nesting_is_put_back_after_an_error) {
    sandbox_register("nest", nest);
    output_of("function fail() nest() error('x') end");
    assert_string_equal(output_of("nest() pcall(fail) xpcall(fail, nest) print(nest())"), "1\n");
    assert_string_equal(output_of("print(nest())"), "0\n");
}

TEST(collection_is_spread_over_frames) {
    output_of("kept = {} for i = 1, 2e4 do kept[i] = {i} end");
    size_t live = vm_memory_used(sandbox.vm), before = live;
    for (int frame = 0; frame < 600; frame++) {
        output_of("for i = 1, 100 do local _ = {i} end");
        vm_pace_collector(sandbox.vm);
        size_t used = vm_memory_used(sandbox.vm);
        assert_in_range(used, before - live / 4, 2 * live);
        before = used;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(no_handler_outlasts_the_watchdog),
        SANDBOX_TEST(loops_inside_the_library_are_stopped),
        SANDBOX_TEST(impossible_sizes_are_refused_at_once),
        SANDBOX_TEST(running_out_of_memory_cannot_be_caught),
        SANDBOX_TEST(a_hog_is_stopped_at_the_limit_on_its_line),
        SANDBOX_TEST(a_hog_that_runs_out_of_time_first_is_still_told_of_memory),
        SANDBOX_TEST(garbage_never_counts_against_the_limit),
        SANDBOX_TEST(endless_recursion_is_a_stack_overflow),
        SANDBOX_TEST(only_the_mods_own_processor_time_counts),
        SANDBOX_TEST(nesting_is_put_back_after_an_error),
        SANDBOX_TEST(collection_is_spread_over_frames),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
