/* The standard library as mods see it. */
#include "sandbox.h"

TEST(the_library_agrees_with_luas_own) { run_script("against_stock.lua"); }

TEST(tables_are_walked_in_one_order) { run_script("order.lua"); }

TEST(what_people_write_works) { run_script("idioms.lua"); }

TEST(a_comparison_works_as_a_key) { run_script("compared_keys.lua"); }

TEST(only_the_allowed_names_exist) {
    assert_string_equal(output_of("print(io or os or debug or package or coroutine or require or loadfile or "
                                  "dofile or collectgarbage or warn or string.dump or ('').dump)"),
                        "nil\n");
    assert_string_equal(output_of("print(_G == _ENV, getmetatable(''), getmetatable(entity(1)), getmetatable({}))"),
                        "true\tfalse\tfalse\tnil\n");
}

static int new_environment(lua_State *L) {
    vm_push_environment(L);
    return 1;
}

TEST(environments_share_nothing) {
    sandbox_register("new_environment", new_environment);
    assert_string_equal(output_of("string.upper, math.pi, mine = nil, 3, 1 local other = new_environment()\n"
                                  "print(other.string.upper('a'), ('b'):upper(), other.math.pi > 3, other._G.mine)"),
                        "A\tB\ttrue\tnil\n");
}

static int collect(lua_State *L) {
    lua_gc(L, LUA_GCCOLLECT);
    return 0;
}

TEST(the_collector_cannot_be_observed) {
    sandbox_register("collect", collect);
    assert_string_equal(
        output_of("local t = setmetatable({[{}] = {}}, {__mode = 'kv'}) setmetatable({}, {__gc = print})\n"
                  "collect() collect() print(next(t))"),
        "table\ttable\n");
    assert_string_equal(output_of("local meta = {} local t = setmetatable({{}}, meta) setmetatable({}, meta)\n"
                                  "meta.__gc = print rawset(meta, '__mo' .. 'de', 'kv') collect() collect()\n"
                                  "print(#t, meta.__mode)"),
                        "1\tkv\n");
}

TEST(text_holds_no_address) {
    assert_string_equal(
        output_of("print({}, print, entity(7), opaque(), setmetatable({}, {__name = 'Thing'}), 1.0, nil)"),
        "table\tfunction\tentity 7\tuserdata\tThing\t1.0\tnil\n");
    assert_string_equal(output_of("print(('%%%s|%-6s|%d'):format(print, {}, 3))"), "%function|table |3\n");
    assert_contains(error_of("('%d %5p'):format(1, {})"), "no '%p'");
    assert_string_equal(output_of("local n = 0/0 print('' .. n, -n .. '', '' .. -1/0)"), "nan\tnan\t-inf\n");
    assert_string_equal(output_of("for _, n in ipairs {0/0, -(0/0)} do\n"
                                  "  print(n, ('%f %g %s'):format(n, n, n), table.concat {n}, ('d'):pack(n):byte(8))\n"
                                  "end"),
                        "nan\tnan nan nan\tnan\t127\nnan\tnan nan nan\tnan\t127\n");
}

TEST(hexadecimal_floats_have_one_spelling) {
    assert_string_equal(output_of("print(('%a %A %.0a %.1a %#.0a %.15a'):format(1, -0.1, 1.5, 0x1.ff8p3, 2, 1/3))"),
                        "0x1p+0 -0X1.999999999999AP-4 0x2p+0 0x2.0p+3 0x1.p+1 0x1.555555555555500p-2\n");
    assert_string_equal(
        output_of("print(('%a %a %.2a|%+012a|%-9a|% a|%06a'):format(-0.0, 2^-1074, 2^-1030, 3, 4, 5, 1/0))"),
        "-0x0p+0 0x0.0000000000001p-1022 0x0.01p-1022|+0x0001.8p+1|0x1p+2   | 0x1.4p+2|   inf\n");
    assert_string_equal(output_of("print(('%q %q %q %q %a'):format(0.75, 3, 1/0, '1.5', '1.5'))"),
                        "0x1.8p-1 3 1e9999 \"1.5\" 0x1.8p+0\n");
    assert_contains(error_of("('%100a'):format(1)"), "invalid conversion");
    assert_contains(error_of("('%a'):format {}"), "number expected");
}

TEST(hexadecimal_floats_read_back_exactly) {
    output_of("for _ = 1, 5000 do local n = ('d'):unpack(('j'):pack(math.random(0)))\n"
              "  assert(n ~= n or tonumber(('%a'):format(n)) == n and tonumber(('%.13A'):format(n)) == n) end");
}

TEST(random_numbers_come_from_the_hosts_stream) {
    Rng lent = rng_seeded(5), copy = lent;
    vm_host(vm_lua(sandbox.vm))->random = &lent;
    Error expected;
    error_set(&expected, "%d\n", 1 + (int)rng_up_to(&copy, 999));
    assert_string_equal(output_of("print(math.random(1000))"), expected.text);
    output_of("math.randomseed(5)");
    assert_int_equal(lent.state, rng_seeded(5).state);
    assert_string_equal(output_of("local seen = {} for _ = 1, 200 do seen[math.random(-1, 1)] = true end\n"
                                  "for n in pairs(seen) do print(n) end print(math.type(math.random(0)))"),
                        "-1\n0\n1\ninteger\n");
    assert_contains(error_of("math.randomseed()"), "needs a number");
    assert_contains(error_of("math.random(2, 1)"), "interval is empty");
}

static int readable(lua_State *L) {
    vm_push_readable(L, 1);
    return 1;
}

TEST(any_value_can_be_shown) {
    sandbox_register("show", readable);
    assert_string_equal(output_of("local t = setmetatable({b = {1, 2}, ['a b'] = '\\27\"é\\n', [entity(2)] = print},\n"
                                  "  {__tostring = error, __pairs = error}) t.me = t print(show(t), show({}))"),
                        "{ [\"a b\"] = \"\\x1b\\\"é\\n\", b = { 1, 2 }, me = {...}, [entity 2] = function }\t{}\n");
    assert_string_equal(output_of("local t = {} for i = 1, 5000 do t[i] = {[{}] = ('\\0'):rep(500), [{}] = t} end\n"
                                  "print(#show(t) < 2000, show(t):sub(-5))"),
                        "true\t... }\n");
}

TEST(next_forgets_its_place_between_runs) {
    assert_string_equal(output_of("t = {a = 1, c = 1, d = 1} print((next(t, 'a')))"), "c\n");
    assert_string_equal(output_of("t.b = 1 print((next(t, 'a')))"), "b\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(the_library_agrees_with_luas_own),
        SANDBOX_TEST(tables_are_walked_in_one_order),
        SANDBOX_TEST(what_people_write_works),
        SANDBOX_TEST(a_comparison_works_as_a_key),
        SANDBOX_TEST(only_the_allowed_names_exist),
        SANDBOX_TEST(environments_share_nothing),
        SANDBOX_TEST(the_collector_cannot_be_observed),
        SANDBOX_TEST(text_holds_no_address),
        SANDBOX_TEST(hexadecimal_floats_have_one_spelling),
        SANDBOX_TEST(hexadecimal_floats_read_back_exactly),
        SANDBOX_TEST(random_numbers_come_from_the_hosts_stream),
        SANDBOX_TEST(any_value_can_be_shown),
        SANDBOX_TEST(next_forgets_its_place_between_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
