/* What is read from Lua's memory must be what its API says. */
#include "sandbox.h"
#include "vm/peek.h"

static void assert_same(Key peeked, Key read) {
    assert_int_equal(peeked.kind, read.kind);
    if (read.kind != KEY_STRING) assert_int_equal(peeked.integer, read.integer);
    else assert_true(peeked.text == read.text && peeked.size == read.size);
}

static void assert_agrees(lua_State *L, int index, PeekedValue value, uint8_t type) {
    Key peeked = {0}, read = key_at(L, index);
    assert_int_equal(peek_plain(value, type, &peeked), read.kind <= KEY_BOOLEAN);
    if (read.kind <= KEY_BOOLEAN) assert_same(peeked, read);
}

/* compare(table) gives how many entries it compared. `next` goes through the items, and then the nodes in order. */
static int compare(lua_State *L) {
    const PeekedTable *table = lua_topointer(L, 1);
    lua_Integer leading = peek_leading_items(table), compared = 0;
    size_t node = 0, nodes = 0, entries = 0;
    for (size_t i = 0; i < peek_node_count(table); i++) nodes += !peeked_is_nil(table->nodes[i].value_type);
    for (lua_pushnil(L); lua_next(L, 1); lua_pop(L, 1)) entries++;
    assert_true(table->items ? entries >= nodes + leading : entries == nodes && !leading);
    assert_ptr_equal(table->metatable, lua_getmetatable(L, 1) ? lua_topointer(L, -1) : NULL);
    lua_pushnil(L);
    for (lua_Integer place = 1; lua_next(L, 1); place++) {
        if (place <= leading) assert_int_equal(lua_tointeger(L, -2), place);
        if ((size_t)place > entries - nodes) {
            while (peeked_is_nil(table->nodes[node].value_type)) node++;
            assert_agrees(L, -2, table->nodes[node].key, table->nodes[node].key_type);
            assert_agrees(L, -1, table->nodes[node].value, table->nodes[node].value_type);
            node++;
            compared++;
        }
        lua_pop(L, 1);
    }
    lua_pushinteger(L, compared + leading);
    return 1;
}

TEST(random_tables_read_as_the_api_reads_them) {
    sandbox_register("compare", compare);
    assert_string_equal(
        output_of("math.randomseed(1)\n"
                  "local function any()\n"
                  "  local n = math.random(60)\n"
                  "  local all = { n, n, -n, n + 0.5, ('x'):rep(n), ('\\0'):rep(9 * n), true, false, {},\n"
                  "    print, any, entity(n), math.mininteger, '' }\n"
                  "  return all[math.random(#all)]\n"
                  "end\n"
                  "local compared = 0\n"
                  "for round = 1, 500 do\n"
                  "  local t = setmetatable({}, round % 2 == 0 and {} or nil)\n"
                  "  for i = 1, round % 3 * math.random(20) do t[i] = any() end\n"
                  "  for _ = 1, round % 40 do t[any()] = any() end\n"
                  "  for _ = 1, round % 7 do t[any()] = nil end\n"
                  "  local _ = rawlen(t)\n"
                  "  compared = compared + compare(t)\n"
                  "end\n"
                  "print(compared > 8000, compare { 1, 2, 3 }, compare {})"),
        "true\t3\t0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {SANDBOX_TEST(random_tables_read_as_the_api_reads_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
