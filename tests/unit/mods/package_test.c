/* Reading one mod: folders, zips and manifests. */
#include <stdio.h>
#include <unistd.h>

#include "base/random.h"
#include "mods/manifest.h"
#include "scratch.h"

#define INIT                                                                                                           \
    { .name = "init.lua" }

TEST(a_folder_is_the_same_mod_however_it_is_named) {
    put_file("мои моды/magnet/init.lua", "");
    put_file("мои моды/magnet/rocks/big.lua", "");
    put_file("мои моды/README.md", "");
    const char *names[] = {"мои моды/magnet", "мои моды/magnet//", "./мои моды/magnet/.", "мои моды/magnet/rocks/..",
                           "мои моды"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(opened(names[i]), "magnet: init.lua rocks/big.lua");
}

TEST(a_link_to_a_mod_gives_it_its_name) {
    put_file("мои моды/magnet/init.lua", "");
    put_file("мои моды/magnet/rocks/big.lua", "");
    put_link("alias", "мои моды/magnet");
    assert_string_equal(opened("alias/"), "alias: init.lua rocks/big.lua");
}

TEST(litter_is_not_read) {
    const char *files[] = {"m/init.lua",   "m/.git/HEAD",           "m/.init.lua.swp", "m/init.lua~",
                           "m/#init.lua#", "m/init.lua.bak",        "m/4913",          "m/a/Thumbs.db",
                           "m/__MACOSX/x", "m/init.lua___jb_tmp___"};
    for (size_t i = 0; i < COUNT_OF(files); i++) put_file(files[i], "");
    assert_string_equal(opened("m"), "m: init.lua");
}

TEST(links_that_lead_nowhere_are_not_read) {
    put_file("m/init.lua", "");
    put_link("m/.#init.lua", "someone@somewhere.1234");
    put_link("m/dangling.lua", "nothing");
    assert_string_equal(opened("m"), "m: init.lua");
}

TEST(pipes_are_not_read) {
    put_file("m/init.lua", "");
    put_pipe("m/pipe.lua");
    assert_string_equal(opened("m"), "m: init.lua");
    assert_contains(opened("m/pipe.lua"), "is not a folder or a zip");
    put_pipe("m/mod.lua");
    assert_contains(opened("m"), "its mod.lua is not a file inside the mod");
}

static void assert_links_stay_inside(const char *location) {
    assert_string_equal(opened(location), "m: chain.lua init.lua real/a.lua same/a.lua twin.lua");
    Error error;
    Mod *mod = mod_open(location, NULL, &error);
    assert_string_equal(mod_file(mod, "chain.lua", &error)->data, "inside");
    assert_null(mod_file(mod, "out.lua", &error));
    assert_string_equal(error.text, "'out.lua' is a link that leaves the mod m");
    assert_null(mod_file(mod, "up/secret.lua", &error));
    assert_string_equal(error.text, "'up' is a link that leaves the mod m");
    mod_release(mod);
}

static const ZipEntry LINKED[] = {{.name = "m/init.lua", .text = ""},
                                  {.name = "m/real/a.lua", .text = "inside"},
                                  {.name = "m2/secret.lua", .text = "outside"},
                                  {.name = "m/chain.lua", .text = "twin.lua", .is_link = true},
                                  {.name = "m/twin.lua", .text = "real/../real/a.lua", .is_link = true},
                                  {.name = "m/same", .text = "real", .is_link = true},
                                  {.name = "m/real/loop", .text = "..", .is_link = true},
                                  {.name = "m/out.lua", .text = "../m2/secret.lua", .is_link = true},
                                  {.name = "m/up", .text = "../m2", .is_link = true}};

TEST(links_work_inside_a_folder_and_never_leave_it) {
    for (size_t i = 0; i < COUNT_OF(LINKED); i++)
        (LINKED[i].is_link ? put_link : put_file)(LINKED[i].name, LINKED[i].text);
    assert_links_stay_inside("m");
}

TEST(links_work_inside_a_zip_and_never_leave_it) {
    put_zip("x.zip", LINKED, COUNT_OF(LINKED));
    assert_links_stay_inside("x.zip");
}

TEST(a_missing_file_names_the_near_match) {
    put_file("m/init.lua", "");
    put_file("m/rocks.lua", "");
    Error error;
    Mod *mod = mod_open("m", NULL, &error);
    assert_non_null(mod_file(mod, "./a/..//rocks.lua", &error));
    assert_null(mod_file(mod, "Rocks.lua", &error));
    assert_string_equal(error.text, "m has no file 'Rocks.lua'; did you mean 'rocks.lua'?");
    assert_null(mod_file(mod, "a/../../m/rocks.lua", &error));
    assert_contains(error.text, "leaves the mod");
    assert_null(mod_file(mod, "/rocks.lua", &error));
    assert_contains(error.text, "leaves the mod");
    mod_release(mod);
    PUT_ZIP("x.zip", INIT, {.name = "rocks.lua"}, {.name = "Rocks.lua"});
    assert_contains(opened("x.zip"), "'Rocks.lua' and 'rocks.lua' differ only by case");
}

TEST(a_folder_may_not_hold_names_that_differ_only_by_case) {
    put_file("m/init.lua", "");
    put_file("m/rocks.lua", "");
    if (path_is_taken("m/Rocks.lua")) skip_because("this disk takes them for one name");
    put_file("m/Rocks.lua", "");
    assert_contains(opened("m"), "'Rocks.lua' and 'rocks.lua' differ only by case");
}

TEST(what_is_not_one_mod_is_explained) {
    put_file("two/a/init.lua", "print(1)");
    put_file("two/b/init.lua", "");
    put_file("loud/Init.lua", "");
    put_file("half/mod.lua", "");
    put_file("none/notes.txt", "These are notes, and long enough to have been a zip.");
    put_file("empty.zip", "");
    assert_contains(opened("two"), "holds more than one mod");
    assert_contains(opened("loud"), "'Init.lua' must be named 'init.lua'");
    assert_contains(opened("half"), "has a mod.lua but no init.lua");
    assert_contains(opened("none"), "it has no init.lua");
    assert_contains(opened("none/notes.txt"), "is not a zip");
    assert_contains(opened("two/a/init.lua"), "give its folder");
    assert_contains(opened("empty.zip"), "empty.zip: is not a");
    assert_string_equal(opened("nowhere"), "nowhere: there is no such folder or zip");
    assert_contains(opened(""), "there is no such folder or zip");
}

TEST(zips_load_in_every_form) {
    PUT_ZIP("My Mod (1).ZIP", INIT, {.name = "rocks/init.lua"});
    assert_string_equal(opened("My Mod (1).ZIP"), "My_Mod_1: init.lua rocks/init.lua");
    PUT_ZIP("download", {.name = "/"}, {.name = "./"}, {.name = "./init.lua"}, {.name = "./a//b.lua"});
    assert_string_equal(opened("download"), "download: a/b.lua init.lua");
    PUT_ZIP("x.zip", {.name = "a\\m\\"}, {.name = "a\\m\\init.lua"}, {.name = "a\\m\\b\\c.lua"}, {.name = "README"});
    assert_string_equal(opened("x.zip"), "m: b/c.lua init.lua");
    PUT_ZIP("x.zip", {.name = "__MACOSX/m/._init.lua"}, {.name = ".git/init.lua"}, {.name = "a/m/init.lua"},
            {.name = "a/m/.DS_Store"});
    assert_string_equal(opened("x.zip"), "m: init.lua");
    PUT_ZIP("x.zip", {.name = "home/me/.local/share/rubble/mods/m/init.lua"});
    assert_string_equal(opened("x.zip"), "m: init.lua");
    PUT_ZIP("x.zip", {.name = "мод/init.lua"}, {.name = "мод/щит.lua"});
    assert_string_equal(opened("x.zip"), "мод: init.lua щит.lua");
    PUT_ZIP("x.zip", INIT, {.name = "caf\x82.lua"});
    assert_string_equal(opened("x.zip"), "x: café.lua init.lua");
}

static void resize(const char *path, long size) {
    FILE *file = fopen(path, "r+b");
    assert_true(file && ftruncate(fileno(file), size) == 0 && fclose(file) == 0);
}

TEST(unsound_zips_are_refused) {
    const struct {
        ZipEntry entry;
        const char *why;
    } cases[] = {{{.name = "../a.lua"}, "the path '../a.lua' leaves the mod"},
                 {{.name = "a\\..\\..\\b"}, "leaves the mod"},
                 {{.name = "/a.lua"}, "leaves the mod"},
                 {{.name = "C:\\a.lua"}, "leaves the mod"},
                 {{.name = "init.lua", .text = "again"}, "holds 'init.lua' twice"},
                 {{.name = "./init.lua"}, "holds 'init.lua' twice"},
                 {{.name = "a", .text = "text", .wrong_crc = true}, "'a' is damaged: CRC error"},
                 {{.name = "a", .text = "longer than it says", .claimed_size = 3}, "'a' is damaged"},
                 {{.name = "a", .text = "shorter", .claimed_size = 300}, "'a' is damaged"},
                 {{.name = "a", .text = "secret, or so it says", .encrypted = true}, "encrypted with a password"},
                 {{.name = "a", .claimed_size = MOD_MAX_BYTES + 1}, "the limit of 256 MB unpacked"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PUT_ZIP("x.zip", INIT, cases[i].entry);
        assert_contains(opened("x.zip"), cases[i].why);
    }
    PUT_ZIP("x.zip", INIT);
    resize("x.zip", 60);
    assert_contains(opened("x.zip"), "cut short");
}

TEST(limits_are_exact) {
    static ZipEntry entries[MOD_MAX_FILES + 1] = {INIT};
    static char names[MOD_MAX_FILES + 1][8];
    for (int i = 1; i <= MOD_MAX_FILES; i++) {
        snprintf(names[i], sizeof names[i], "f%d", i);
        entries[i].name = names[i];
    }
    put_zip("x.zip", entries, MOD_MAX_FILES);
    assert_contains(opened("x.zip"), " f9999 init.lua");
    put_zip("x.zip", entries, MOD_MAX_FILES + 1);
    assert_contains(opened("x.zip"), "the limit of 10,000 files");

    for (int i = 1; i <= 257; i++) entries[i] = (ZipEntry){.name = names[i], .text = "init.lua", .is_link = true};
    put_zip("x.zip", entries, 257);
    assert_contains(opened("x.zip"), " f256 ");
    put_zip("x.zip", entries, 258);
    assert_contains(opened("x.zip"), "the limit of 256 links");

    put_file("m/init.lua", "\n");
    put_file("m/huge", "");
    resize("m/huge", MOD_MAX_BYTES);
    assert_contains(opened("m"), "the limit of 256 MB unpacked");
}

TEST(a_second_reading_shares_what_has_not_changed) {
    put_file("m/init.lua", "one");
    put_file("m/same.lua", "same");
    Error error;
    Mod *first = mod_open("m", NULL, &error);
    put_file("m/init.lua", "two");
    Mod *second = mod_open("m", first, &error);
    assert_ptr_equal(first->files[1].data, second->files[1].data);
    mod_release(first);
    assert_string_equal(second->files[0].data, "two");
    assert_string_equal(second->files[1].data, "same");
    mod_release(second);
}

TEST(a_manifest_gives_every_field) {
    put_file("My Mod-master/init.lua", "");
    put_file("My Mod-master/mod.lua",
             "\xef\xbb\xbfreturn {\r\n id = 'magnet', name = 'A\\0B', version = '1.0-rc1', api = 1,\r\n"
             "description = 'D', author = 'Me', kind = 'game', depends = { 'a',\r\n' b>=1.2 ' },\r\n"
             "optional = { 'c' }, conflicts = { 'd < 2' } }");
    Error error;
    Mod *mod = mod_open("My Mod-master", NULL, &error);
    const Manifest *manifest = &mod->manifest;
    assert_string_equal(manifest->id, "magnet");
    assert_string_equal(manifest->name, "A\\x00B");
    assert_string_equal(manifest->version, "1.0-rc1");
    assert_string_equal(manifest->description, "D");
    assert_string_equal(manifest->author, "Me");
    assert_true(manifest->is_game && manifest->written && !manifest->needs_game);
    assert_string_equal(manifest->depends.items[1].id, "b");
    assert_string_equal(manifest->depends.items[1].text, "b>=1.2");
    assert_int_equal(manifest->depends.items[1].line, 4);
    assert_string_equal(manifest->optional.items[0].id, "c");
    assert_string_equal(manifest->conflicts.items[0].id, "d");
    mod_release(mod);
}

TEST(manifest_errors_name_the_line_and_the_field) {
    const char *cases[][2] = {
        {"-- verison = 1\nreturn {\n id = 'm',\n verison = '1' }",
         "m/mod.lua:4: a manifest has no field 'verison'; did you mean 'version'?"},
        {"return { id = 'm',\r ['needs'] = {} }", "m/mod.lua:2: a manifest has no field 'needs'; it has id, name"},
        {"return { id = 'm', [''] = 1 }", "m/mod.lua:1: a manifest has no field ''"},
        {"return { id = 'm', 'stray' }", "m/mod.lua:1: each value in a manifest needs a name"},
        {"\nreturn { name = 'M' }", "m/mod.lua:2: a manifest needs an 'id'"},
        {"return {\n id = 'a:b' }", "m/mod.lua:2: 'id' must be"},
        {"return { id = '../x' }", "m/mod.lua:1: 'id' must be"},
        {"return { id = 'x\\0y' }", "m/mod.lua:1: 'id' must be"},
        {"return { id = '' }", "m/mod.lua:1: 'id' must be"},
        {"return { id = 'm',\n version = 1.10 }", "m/mod.lua:2: 'version' must be a string in quotes, not a number"},
        {"return { id = 'm', version = 'one' }", "'version' must be numbers and dots"},
        {"return { id = 'm', kind = 'Game' }", "not \"Game\"; did you mean 'game'?"},
        {"return { id = 'm', api = 1.5 }", "'api' must be a whole number"},
        {"return { id = 'm', future = 1,\n api = 2 }", "m/mod.lua:2: m needs a newer Rubble: it uses api 2"},
        {"return { id = 'm', depends = 'a' }", "'depends' must be a list of strings"},
        {"return { id = 'm', optional = { a = '1.0' } }", "'optional' must be a list of strings"},
        {"return { id = 'm', depends = {\n 'a',\n 'b => 1' } }", "m/mod.lua:3: 'depends' has \"b => 1\""},
        {"id = 'm'", "m/mod.lua:1: a manifest must return a table"},
        {"return {\n id = 'm'\n name = 'M' }", "m/mod.lua:3:"},
        {"game.on('tick', print)", "m/mod.lua:1:"},
        {"\nwhile true do end", "m/mod.lua:2:"},
    };
    put_file("m/init.lua", "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_file("m/mod.lua", cases[i][0]);
        assert_contains(opened("m"), cases[i][1]);
    }
}

TEST(versions_compare_by_number) {
    const char *rising[] = {
        "0.9", "1.0-beta", "1.0-rc2", "1.0-rc10", "1", "1.0.1", "v1.9", "1.10", "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(rising); i++) {
        for (size_t j = 0; j < COUNT_OF(rising); j++) {
            int order = version_compare(rising[i], rising[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
    /* Whether each accepts 1.9, 1.10.0+build and 2. */
    const char *cases[][2] = {{"a", "yyy"},        {"a >= 1.10", "nyy"}, {"a > 1.10", "nny"},  {"a <= 1.10", "yyn"},
                              {"a < 1.10", "ynn"}, {"a = 1.10", "nyn"},  {"a == 1.10", "nyn"}, {"a~=1.10", "yny"}};
    const char *versions[] = {"1.9", "1.10.0+build", "2"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Requirement requirement;
        assert_true(requirement_parse(cases[i][0], &requirement));
        for (int j = 0; j < 3; j++)
            assert_int_equal(requirement_accepts(&requirement, versions[j]), cases[i][1][j] == 'y');
        free(requirement.id);
        free(requirement.text);
    }
}

TEST(any_name_makes_a_valid_id) {
    const char *parts[] = {"a", ".",    "-",    " ",    ":",        "/", "\n",
                           "я", "\xff", ".bak", "4913", "__MACOSX", "~", "___jb_tmp___"};
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 5000; round++) {
        Bytes name = {0};
        for (uint64_t left = rng_up_to(&rng, round % 2 ? 3 : 60); left; left--)
            bytes_printf(&name, "%s", parts[rng_up_to(&rng, COUNT_OF(parts) - 1)]);
        char *id = mod_id_from_name(bytes_text(&name));
        assert_true(mod_id_is_valid(id));
        assert_in_range(strlen(id), 1, MOD_MAX_ID);
        assert_null(strpbrk(id, ":/ \n\xff"));
        free(id);
        ARRAY_FREE(name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_folder_is_the_same_mod_however_it_is_named),
        SCRATCH_TEST(a_link_to_a_mod_gives_it_its_name),
        SCRATCH_TEST(litter_is_not_read),
        SCRATCH_TEST(links_that_lead_nowhere_are_not_read),
        SCRATCH_TEST(pipes_are_not_read),
        SCRATCH_TEST(links_work_inside_a_folder_and_never_leave_it),
        SCRATCH_TEST(links_work_inside_a_zip_and_never_leave_it),
        SCRATCH_TEST(a_missing_file_names_the_near_match),
        SCRATCH_TEST(a_folder_may_not_hold_names_that_differ_only_by_case),
        SCRATCH_TEST(what_is_not_one_mod_is_explained),
        SCRATCH_TEST(zips_load_in_every_form),
        SCRATCH_TEST(unsound_zips_are_refused),
        SCRATCH_TEST(limits_are_exact),
        SCRATCH_TEST(a_second_reading_shares_what_has_not_changed),
        SCRATCH_TEST(a_manifest_gives_every_field),
        SCRATCH_TEST(manifest_errors_name_the_line_and_the_field),
        SCRATCH_TEST(versions_compare_by_number),
        SCRATCH_TEST(any_name_makes_a_valid_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
