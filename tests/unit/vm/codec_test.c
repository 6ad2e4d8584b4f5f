#include "sandbox.h"
#include "vm/codec/codec.h"

enum { OBJECT_EXTRA = 0x77 };

static Bytes written;

static const char *describe(lua_State *L, void *context) {
    (void)L, (void)context;
    return "magnet/init.lua:3: state";
}

static void write_object(lua_State *L, void *context, const VmObject *object, Bytes *out) {
    (void)L, (void)context, (void)object;
    bytes_put_u8(out, OBJECT_EXTRA);
}

static void read_object(lua_State *L, void *context, VmObject object, Reader *in) {
    (void)context;
    if (reader_u8(in) != OBJECT_EXTRA) in->failed = true;
    sandbox_push_object(L, object);
}

static const CodecHooks hooks = {
    .describe = describe, .write_object = write_object, .warn = sandbox_print, .read_object = read_object};

/* bytes, hash = save(value, announced, ...), where a nil among the others stands for codec_write_empty_table. */
static int save(lua_State *L) {
    int count = lua_gettop(L);
    written.count = 0;
    Codec *codec = codec_begin_writing(L, &hooks, &written);
    bool announces = count >= 2 && lua_istable(L, 2);
    if (announces) codec_announce(L, codec, 2);
    for (int i = 3; i <= count; i++)
        if (lua_isnil(L, i)) codec_write_empty_table(L, codec);
        else codec_write(L, codec, i);
    codec_write(L, codec, 1);
    if (announces) codec_write_contents(L, codec, 2);
    assert_int_equal(lua_gettop(L), count + 1);
    lua_pushlstring(L, (const char *)written.items, written.count);
    lua_pushinteger(L, (lua_Integer)codec_hash(codec));
    return 2;
}

/* value = restore(bytes, announced) */
static int restore(lua_State *L) {
    bool announces = lua_istable(L, 2);
    Reader in = reader_of(lua_tostring(L, 1), lua_rawlen(L, 1));
    Codec *codec = codec_begin_reading(L, &hooks, &in);
    if (announces) codec_announce(L, codec, 2);
    codec_read(L, codec);
    if (announces) codec_read_contents(L, codec, 2);
    return 1;
}

static int open_with_codec(void **unused) {
    int status = sandbox_open(unused);
    sandbox_register("save", save);
    sandbox_register("restore", restore);
    output_of("function hash(...) return (select(2, save(...))) end\n"
              "function nested(depth) local t = {} for _ = 1, depth do t = {t} end return t end");
    return status;
}
#define CODEC_TEST(name) cmocka_unit_test_setup_teardown(name, open_with_codec, sandbox_close)

TEST(random_data_survives_and_damaged_bytes_are_refused) { run_script("round_trips.lua"); }

TEST(the_format_and_hash_never_change) {
    assert_string_equal(output_of("local shared = {} local bytes, hash = save {\n"
                                  "  1, -65, 1.0, b = shared, a = shared, [false] = 'hi', [entity(300)] = true}\n"
                                  "print((bytes:gsub('.', function(c) return ('%02x'):format(c:byte()) end)))\n"
                                  "print(('%x'):format(hash))"),
                        "060304"
                        "0302"
                        "038101"
                        "04000000000000f03f"
                        "050161060000"
                        "0501620701"
                        "0105026869"
                        "0801ac027702\n"
                        "d521f8754ce2cd5c\n");
}

TEST(the_hash_ignores_sharing_but_nothing_else) {
    output_of(
        "local shared = {1, {2}}\n"
        "assert(hash {shared, shared} == hash {{1, {2}}, {1, {2}}} and save {shared, shared} ~= save {shared, {1, "
        "{2}}})\n"
        "local seen = {}\n"
        "for _, value in ipairs {0, 0.0, -0.0, 1, 1.0, '1', '', true, false, {}, {{}}, {1, 2}, {2, 1}, {[2] = 1},\n"
        "    {a = 'b'}, {b = 'a'}, {{1}, 2}, {{1, 2}}, entity(1), entity(2), timer(1)} do\n"
        "  assert(not seen[hash(value)]) seen[hash(value)] = true\n"
        "end");
}

TEST(announced_and_empty_tables_keep_their_numbers) {
    output_of("local state, fresh = {1, 2, x = 3}, {} state.data = {owner = state}\n"
              "local data = restore(save(state.data, state), fresh)\n"
              "assert(data.owner == fresh and fresh.data == data and #fresh == 2 and fresh.x == 3)\n"
              "local bytes, sum = save({state, state}, nil, nil, nil)\n"
              "assert(bytes == save({state, state}, nil, {}, {}) and sum == hash({state, state}, nil, {}, {}))");
}

TEST(what_cannot_be_saved_is_named_by_its_path) {
    static const char *const cases[][2] = {
        {"save {items = {1, {run = print}}}", "state.items[2].run is a function, which cannot be saved"},
        {"save {['a b'] = {[entity(4)] = {[1.5] = 0/0}}}", "state[\"a b\"][entity 4][1.5] is NaN"},
        {"save {v = setmetatable({}, {})}", "state.v is a table with a metatable"},
        {"save(1, setmetatable({}, {}))", "state is a table with a metatable"},
        {"save {set = {[print] = true}}", "state.set has a function or one of the engine's objects as a key"},
        {"save {set = {[{print}] = true}}", "state.set.(a key)[1] is a function"},
        {"save {opaque()}", "state[1] is one of the engine's objects"},
        {"local t = {} for i = 1, 99 do t['k' .. i] = i end t.k50 = print save(t)", "state.k50 is a function"},
        {"save(nested(201))", "state[1][1][1][1][1][1] ... [1][1][1][1][1][1] is more than 200 tables deep"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Error start;
        error_set(&start, "magnet/init.lua:3: %s", cases[i][1]);
        if (!text_starts_with(error_of(cases[i][0]), start.text)) fail_msg("%s", sandbox.failure.error.text);
    }
    output_of("assert(save(restore((save(nested(200))))) == save(nested(200)))");
    assert_string_equal(error_of("restore(('\\6\\1\\0'):rep(1e5) .. '\\1')"), "the saved data is damaged");
}

TEST(holes_draw_a_warning_but_sparse_maps_do_not) {
    static const char warning[] = "magnet/init.lua:3: state.list is an array with holes, so its # can change after a "
                                  "reload or rewind; use table.remove, or false in place of nil\n";
    assert_string_equal(output_of("save {list = {1, nil, 3}}"), warning);
    assert_string_equal(output_of("save {list = {nil, 2, 3, 4}}"), warning);
    assert_string_equal(output_of("save {list = {1, 2, 3, nil, nil, 6, n = 6}}"), warning);
    assert_string_equal(
        output_of("save {{1, 2, 3}, {[2] = 1}, {[1] = 1, [500] = 2}, {[40] = 1, [41] = 2}, {[0] = 1, 2}}"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CODEC_TEST(random_data_survives_and_damaged_bytes_are_refused),
        CODEC_TEST(the_format_and_hash_never_change),
        CODEC_TEST(the_hash_ignores_sharing_but_nothing_else),
        CODEC_TEST(announced_and_empty_tables_keep_their_numbers),
        CODEC_TEST(what_cannot_be_saved_is_named_by_its_path),
        CODEC_TEST(holes_draw_a_warning_but_sparse_maps_do_not),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ARRAY_FREE(written);
    return failures;
}
