/* What a modder reads when code fails, and source text as editors save it. */
#include "sandbox.h"

typedef struct {
    const char *code, *error;
} Case;

static void assert_errors(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Error expected;
        error_set(&expected, MOD_FILE ":%s", cases[i].error);
        assert_string_equal(error_of(cases[i].code), expected.text);
        assert_false(sandbox.failure.exhausted);
    }
}

static int raise_here(lua_State *L) { vm_raise(L, "%.1f is wrong", 1.5); }
static int raise_elsewhere(lua_State *L) { vm_raise_at(L, "other/mod.lua:7", "%zu is wrong", (size_t)2); }

TEST(every_error_has_one_place) {
    static const Case cases[] = {
        {"\nerror('x')", "2: x"},
        {"\nerror('x', 0)", "2: x"},
        {"local function f() error('x', 2) end\nf()", "2: x"},
        {"error()", "1: error was called with no message"},
        {"error('')", "1: error was called with no message"},
        {"error(42)", "1: 42"},
        {"error({code = 3})", "1: { code = 3 }"},
        {"error(setmetatable({}, {__tostring = function() return 'mine' end}))", "1: mine"},
        {"error(setmetatable({1}, {__tostring = error}))", "1: { 1 }"},
        {"assert(false, '100%s')", "1: 100%s"},
        {"\n('x'):rep({})", "2: bad argument #1 to 'rep' (number expected, got table)"},
        {"\nmath.floor()", "2: bad argument #1 to 'floor' (number expected, got no value)"},
        {"\ntable.sort({1, 'a'})", "2: attempt to compare string with number"},
        {"local _, e = pcall(function() error('x') end)\nerror(e)", "1: x"},
        {"\nraise_here()", "2: 1.5 is wrong"},
    };
    sandbox_register("raise_here", raise_here);
    sandbox_register("raise_elsewhere", raise_elsewhere);
    assert_errors(cases, COUNT_OF(cases));
    assert_string_equal(error_of("raise_elsewhere()"), "other/mod.lua:7: 2 is wrong");
}

TEST(file_names_are_never_shortened) {
    static const char *const codes[] = {"\nerror('x')", "\nlocal _ = {} + 1", "\nx = = 1", "\nraise_here()",
                                        "local _, e = pcall(function()\nerror('x') end)\nerror(e, 0)"};
    sandbox_register("raise_here", raise_here);
    for (int width = 48; width < 200; width += width < 56 ? 1 : 70)
        for (size_t i = 0; i < COUNT_OF(codes); i++) {
            Error file, start;
            error_set(&file, "mod/%0*d.lua", width, width);
            error_set(&start, "%s:2: ", file.text);
            const char *error = error_in(file.text, codes[i]);
            if (!text_starts_with(error, start.text) || strstr(error, "...")) fail_msg("%s", error);
        }
}

TEST(the_mod_is_blamed_rather_than_lib_or_the_engine) {
    output_in("lib/steer.lua", "function steer(x)\n  return x.y\nend\nfunction strict() error('no', 2) end");
    output_in("engine/glue.lua", "function glue(f) f() end");
    assert_string_equal(error_of("local function think()\n\n  steer()\nend\nglue(function() think() end)"),
                        MOD_FILE ":3: attempt to index a nil value (local 'x') (in lib/steer.lua:2)");
    assert_string_equal(sandbox.failure.mod, "mod");
    assert_string_equal(sandbox.failure.traceback,
                        "lib/steer.lua:2: in function 'steer'\n" MOD_FILE ":3: in function 'think'\n" MOD_FILE
                        ":5: in function 'f'\n" MOD_FILE ":5: in the file's main chunk");
    assert_string_equal(error_of("\nstrict()"), MOD_FILE ":2: no");
    assert_string_equal(error_of("\nglue(error)"), MOD_FILE ":2: error was called with no message");
    assert_contains(error_of("\nglue(1)"), MOD_FILE ":2: attempt to call a number");
    assert_string_equal(error_in("lib/init.lua", "error('x')"), "lib/init.lua:1: x");
    assert_string_equal(sandbox.failure.mod, "");
}

TEST(a_misspelt_name_gets_a_suggestion) {
    static const Case cases[] = {
        {"prnt(1)", "1: attempt to call a nil value (global 'prnt'); did you mean 'print'?"},
        {"local speed = 1 return sped + 1",
         "1: attempt to perform arithmetic on a nil value (global 'sped'); did you mean 'speed'?"},
        {"return 'a'..math.flor(1)", "1: attempt to call a nil value (field 'flor'); did you mean 'floor'?"},
        {"local a = {b = {ship = {}}}\nreturn (function() return a.b.shp.x end)()",
         "2: attempt to index a nil value (field 'shp'); did you mean 'ship'?"},
        {"local s = 'x' s:uper()", "1: attempt to call a nil value (method 'uper'); did you mean 'upper'?"},
        {"local o = setmetatable({}, {__index = {fire = print}}) o:fier()",
         "1: attempt to call a nil value (method 'fier'); did you mean 'fire'?"},
        {"unpack {}", "1: attempt to call a nil value (global 'unpack'); write table.unpack"},
        {"loadstring ''", "1: attempt to call a nil value (global 'loadstring'); write load"},
        {"getmetatable('').__mod = print", "1: attempt to index a boolean value; the metatable of strings is shared "
                                           "and locked; add a method with function string.name(s)"},
        {"for _ in ipairs(('a'):gmatch '.') do end",
         "1: attempt to index a function value; an iterator needs no ipairs"},
        {"pairs(print)", "1: bad argument #1 to 'pairs' (table expected, got function); an iterator needs no pairs"},
        {"local game = {each = string.gmatch} pairs(game.each('a', '.'))",
         "1: bad argument #1 to 'pairs' (table expected, got function); game.each needs no pairs or ipairs: for entity "
         "in game.each(tag) do"},
        {"return select(1, print).x", "1: attempt to index a function value"},
        {"os.time()", "1: attempt to index a nil value (global 'os'); mods have no 'os'"},
        {"nothing_alike()", "1: attempt to call a nil value (global 'nothing_alike')"},
        {"({}).x()", "1: attempt to call a nil value (field 'x')"},
    };
    assert_errors(cases, COUNT_OF(cases));
}

typedef struct {
    const char *start, *line_end, *end;
    enum { UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
} Saving;

static void put_unit(Bytes *out, uint32_t unit, bool big_endian) {
    bytes_put_u8(out, (uint8_t)(unit >> (big_endian ? 8 : 0)));
    bytes_put_u8(out, (uint8_t)(unit >> (big_endian ? 0 : 8)));
}

static void assert_loads_like_clean_text(Saving saving) {
    Error text;
    error_set(&text, "%s%sprint([[é€🚀%s]])%serror('x')%s", saving.start, saving.line_end, saving.line_end,
              saving.line_end, saving.end);
    Bytes file = {0};
    bool big_endian = saving.encoding == UTF16_BIG;
    const char *next = text.text, *end = next + strlen(next);
    if (saving.encoding == UTF8) bytes_put(&file, next, (size_t)(end - next));
    while (saving.encoding != UTF8 && next < end) {
        uint32_t code = utf8_next(&next, end);
        if (code > 0xffff) put_unit(&file, 0xd800 + ((code - 0x10000) >> 10), big_endian);
        put_unit(&file, code > 0xffff ? 0xdc00 + (code & 0x3ff) : code, big_endian);
    }
    assert_false(sandbox_run_bytes(MOD_FILE, file.items, file.count));
    assert_string_equal(sandbox.failure.error.text, MOD_FILE ":4: x");
    assert_string_equal(bytes_text(&sandbox.printed), "é€🚀\n\n");
    ARRAY_FREE(file);
}

TEST(source_loads_however_it_was_saved) {
    static const char *const starts[] = {"", "\xef\xbb\xbf", "#!/usr/bin/lua", "\xef\xbb\xbf#!lua"};
    static const char *const line_ends[] = {"\n", "\r\n", "\r"}, *const ends[] = {"", "\x1a", "\r\n\x1a\x1a\r\n"};
    for (int i = 0; i < 4 * 3 * 3 * 3; i++)
        assert_loads_like_clean_text((Saving){starts[i % 4], line_ends[i / 4 % 3], ends[i / 12 % 3], i / 36});
    assert_true(sandbox_run_bytes(MOD_FILE, NULL, 0));
    assert_true(sandbox_run_bytes(MOD_FILE, "\xff\xfe", 2));
}

TEST(source_that_cannot_load_is_explained) {
    assert_string_equal(error_of("\x1bLuaT"), MOD_FILE ":1: this is compiled bytecode, and only Lua source text loads");
    assert_false(sandbox_run_bytes(MOD_FILE, "\xff\xfe\0\0x\0\0\0", 8));
    assert_contains(sandbox.failure.error.text, "save it as UTF-8");
    assert_contains(error_of("x = “a”"), "curly quote");
    assert_contains(error_of("x = \"a”\ny = 1"), "curly quote");
    assert_contains(error_of("x = \x93z\x94"), "curly quote");
    assert_contains(error_of("x = '“' ..\xc2\xa0y"), "no-break space");
    assert_contains(error_of("x = 1 – 2"), "long dash");
    assert_string_equal(error_of("\nx = '“' + + 1 -- “"), MOD_FILE ":2: unexpected symbol near '+'");
    char nested[1000] = "x = ";
    memset(nested + 4, '(', 900);
    assert_contains(error_of(nested), MOD_FILE ":1: ");
}

TEST(damaged_source_fails_with_a_place) {
    static const char clean[] = "local t = {'a\\n', [[b]], 0x1p4} -- c\r\nfor k, v in pairs(t) do t.x.y = #k end";
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 3000; round++) {
        char code[sizeof clean];
        memcpy(code, clean, sizeof code);
        for (int i = 0; i < 3; i++) code[rng_up_to(&rng, round % 2 ? 3 : sizeof code - 1)] = (char)rng_next(&rng);
        if (!sandbox_run_bytes(MOD_FILE, code, rng_up_to(&rng, sizeof code - 1)))
            assert_string_equal(error_parts(sandbox.failure.error.text).file, MOD_FILE);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SANDBOX_TEST(every_error_has_one_place),
        SANDBOX_TEST(file_names_are_never_shortened),
        SANDBOX_TEST(the_mod_is_blamed_rather_than_lib_or_the_engine),
        SANDBOX_TEST(a_misspelt_name_gets_a_suggestion),
        SANDBOX_TEST(source_loads_however_it_was_saved),
        SANDBOX_TEST(source_that_cannot_load_is_explained),
        SANDBOX_TEST(damaged_source_fails_with_a_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
