/* Finding mods, their load order, and storing sets. */
#include <stdio.h>

#include "base/random.h"
#include "scratch.h"

TEST(mods_load_after_their_dependencies_and_then_by_id) {
    put_mod("a", "depends = { 'z' }");
    put_mod("b", "optional = { 'y', 'absent' }");
    put_file("c/init.lua", "");
    put_mod("home/mods/z", "depends = {}");
    put_mod("data/mods/y", "depends = { 'asteroids >= 1.2' }");
    assert_string_equal(resolved(""), "asteroids");
    assert_string_equal(resolved("c b a"), "asteroids b c z a");
    Error error;
    ModSet *set = resolve("c y b a", NULL, &error);
    assert_string_equal(described(set), "asteroids c y b z a");
    const char *depends[] = {"ynnnnnn", "yynnnnn", "yyynnnn", "yynynnn", "yynyynn", "ynnnnyn", "ynnnnyy"};
    for (int mod = 0; mod < 7; mod++)
        for (int on = 0; on < 7; on++) assert_int_equal(mod_set_depends(set, mod, on), depends[mod][on] == 'y');
    mod_set_release(set);
}

TEST(a_cycle_is_shown_and_the_rest_load) {
    put_mod("a", "depends = { 'b' }");
    put_mod("b", "depends = { 'a' }");
    put_mod("c", "");
    put_mod("d", "depends = { 'b' }");
    put_mod("e", "depends = { 'e' }");
    assert_string_equal(resolved("b a c d e"),
                        "asteroids c\n"
                        "b/mod.lua:1: b is in a cycle of dependencies: a → b → a\n"
                        "a/mod.lua:1: a is in a cycle of dependencies: a → b → a\n"
                        "d/mod.lua:1: d needs 'b', which cannot load: b/mod.lua:1: b is in a cycle of dependencies: "
                        "a → b → a\n"
                        "e/mod.lua:1: e is in a cycle of dependencies: e → e");
    put_mod("b", "depends = { 'c' }");
    put_mod("c", "depends = { 'a' }");
    assert_contains(resolved("c b a"), "a → b → c → a");
    put_mod("c", "optional = { 'a' }");
    assert_string_equal(resolved("a b c"), "asteroids c b a");
}

TEST(unmet_requirements_are_explained) {
    put_mod("home/mods/ore", "version = '1.9'");
    put_mod("a", "depends = { 'ore', 'oer' }");
    put_mod("b", "depends = { 'ore >= 1.10' }");
    put_mod("c", "optional = { 'ore >= 1.10' }");
    assert_string_equal(resolved("a"),
                        "asteroids\na/mod.lua:1: a needs 'oer', which is not installed; did you mean 'ore'?");
    assert_string_equal(resolved("b"), "asteroids\nb/mod.lua:1: b needs 'ore >= 1.10', but ore is version 1.9");
    assert_string_equal(resolved("c"), "asteroids c");
    assert_string_equal(resolved("c ore"),
                        "asteroids ore\nc/mod.lua:1: c works only with 'ore >= 1.10', but ore is version 1.9");
    assert_contains(resolved("orr"), "asteroids\n'orr' is not a folder, a zip or the id");
    assert_contains(resolved("orr"), "did you mean 'ore'?");
}

TEST(of_two_that_conflict_the_first_named_stays) {
    put_mod("a", "conflicts = { 'b', 'c < 1' }");
    put_mod("b", "");
    put_mod("c", "version = '1'");
    put_mod("d", "depends = { 'b' }");
    put_mod("e", "conflicts = { 'asteroids' }");
    assert_string_equal(resolved("a b c"), "asteroids a c\na/mod.lua:1: a conflicts with 'b', so b is left out");
    assert_string_equal(resolved("b a"), "asteroids b\na/mod.lua:1: a conflicts with 'b', so a is left out");
    assert_contains(resolved("a b d"), "d needs 'b', which cannot load");
    assert_contains(resolved("e"), "asteroids\ne/mod.lua:1: e conflicts with 'asteroids'");
}

TEST(one_game_is_active) {
    put_mod("data/mods/orbital", "kind = 'game'");
    put_mod("moons", "depends = { 'orbital' }");
    put_mod("classic", "depends = { 'asteroids' }");
    put_mod("lost", "depends = { 'orbital', 'absent' }");
    put_mod("mine", "kind = 'game', depends = { 'tools' }");
    assert_string_equal(resolved("moons"), "orbital moons");
    assert_contains(resolved("lost"), "asteroids\nlost/mod.lua:1: lost needs 'absent'");
    assert_string_equal(resolved("orbital asteroids"),
                        "orbital\norbital and asteroids are both games, and only one game can be active");
    assert_contains(resolved("classic orbital"),
                    "orbital\nclassic/mod.lua:1: classic needs 'asteroids', which cannot load: orbital and");
    assert_string_equal(resolved("mine"), "error: mine/mod.lua:1: mine needs 'tools', which is not installed");
    put_file("home/mods/tools/init.lua", "");
    assert_string_equal(resolved("mine"), "mine tools");
    put_file("data/scripts/asteroids/mod.lua", "return {");
    assert_contains(resolved(""), "error: asteroids/mod.lua:1:");
    assert_string_equal(resolved("orbital"), "orbital");
}

static void assert_version(const char *names, const char *version) {
    Error error;
    ModSet *set = resolve(names, NULL, &error);
    assert_int_equal(set->problems.count, 0);
    assert_string_equal(ARRAY_LAST(set->mods)->manifest.version, version);
    mod_set_release(set);
}

TEST(a_path_shadows_an_installed_mod_which_shadows_a_bundled_one) {
    put_mod("data/mods/m", "version = '1'");
    put_file("m/screenshot.png", "");
    put_file("home/mods/m/notes.txt", "");
    assert_version("m", "1");
    put_mod("home/mods/m", "version = '2'");
    assert_version("m", "2");
    put_mod("work/m", "version = '3'");
    assert_version("m work/m ./work/m/ work", "3");
    put_mod("m", "version = '4'");
    assert_version("m", "4");
    put_mod("home/mods/asteroids", "kind = 'game', version = '5'");
    assert_version("asteroids", "1.2");
    assert_version("home/mods/asteroids", "5");
}

TEST(a_mod_named_again_through_a_link_is_the_same_mod) {
    put_mod("home/mods/m", "version = '2'");
    put_mod("work/m", "version = '3'");
    put_link("alias", "work/m");
    assert_version("m work/m ./work/m/ work alias", "3");
}

TEST(a_broken_mod_is_not_quietly_swapped_for_another_copy) {
    put_mod("data/mods/m", "");
    put_mod("user", "depends = { 'm' }");
    put_mod("work/m", "api = 2");
    assert_contains(resolved("work/m user"), "user needs 'm', which cannot load: m/mod.lua:1: m needs a newer Rubble");
    put_file("home/mods/m/init.lua", "");
    put_file("home/mods/m/mod.lua", "return {");
    assert_contains(resolved("m"), "asteroids\nm/mod.lua:1:");
}

TEST(duplicate_and_reserved_ids_are_explained) {
    put_mod("one/m", "");
    put_mod("two/m", "");
    assert_contains(resolved("one/m two/m"), "asteroids m\ntwo mods have the id 'm' (");
    put_mod("home/mods/m", "");
    PUT_ZIP("home/mods/m-old.pk3", {.name = "m/init.lua"});
    assert_contains(resolved("m"), "asteroids\ntwo mods have the id 'm' (home/mods/m and home/mods/m-old.pk3)");
    put_file("lib/init.lua", "");
    put_file("asteroids/init.lua", "");
    put_file("data/scripts/shell/init.lua", "");
    assert_contains(resolved("./lib"), "asteroids\ntwo mods have the id 'lib'");
    assert_contains(resolved("./asteroids"), "but is not a game");
    assert_contains(resolved("data/scripts/shell"), "not a mod");
    assert_string_equal(resolved("data/scripts/lib data/scripts/asteroids"), "asteroids");
}

TEST(the_catalog_lists_problems_that_do_not_touch_other_mods) {
    put_mod("home/mods/good", "");
    put_mod("home/mods/bad", "nmae = 1");
    put_file("home/mods/cut.zip", "PK");
    put_file("home/mods/notes.txt", "");
    put_mod("home/mods/.replaced/good", "");
    assert_string_equal(resolved("good"), "asteroids good");
    Catalog *first = catalog_read(&PLACES);
    assert_int_equal(first->entries.count, 5);
    assert_contains(catalog_find(first, "bad")->problem, "did you mean 'name'?");
    assert_contains(catalog_find(first, "cut")->problem, "is not a zip");
    assert_null(catalog_find(first, "good")->problem);
    put_mod("home/mods/bad", "name = ''");
    Catalog *second = catalog_read(&PLACES);
    catalog_destroy(first);
    assert_null(catalog_find(second, "bad")->problem);
    assert_contains(catalog_find(second, "cut")->problem, "is not a zip");
    catalog_destroy(second);
}

TEST(the_catalog_can_check_dependencies) {
    put_mod("home/mods/a", "depends = { 'b' }");
    put_mod("home/mods/b", "depends = { 'a' }");
    put_mod("home/mods/c", "depends = { 'absent' }");
    put_mod("home/mods/d", "depends = { 'asteroids' }");
    Catalog *catalog = catalog_read(&PLACES);
    catalog_check(catalog, &PLACES);
    assert_string_equal(catalog_find(catalog, "b")->problem, "b/mod.lua:1: b is in a cycle of dependencies: a → b → a");
    assert_contains(catalog_find(catalog, "c")->problem, "c needs 'absent', which is not installed");
    assert_null(catalog_find(catalog, "d")->problem);
    catalog_destroy(catalog);
}

static void put_random_mod(Rng *rng, int id) {
    static const char *const FIELDS[] = {"depends", "optional", "conflicts"};
    Bytes fields = {0};
    for (int i = 0; i < 3; i++) {
        bytes_printf(&fields, "%s = {", FIELDS[i]);
        while (rng_unit(rng) < (i == 1 ? 0.6 : 0.3)) bytes_printf(&fields, "'%c',", 'a' + (int)rng_up_to(rng, 6));
        bytes_printf(&fields, "},");
    }
    char folder[] = {(char)('a' + id), 0};
    put_mod(folder, bytes_text(&fields));
    ARRAY_FREE(fields);
}

TEST(any_graph_gives_a_sound_order_and_a_reason_for_each_absence) {
    Rng rng = rng_seeded(2);
    for (int round = 0; round < 150; round++) {
        for (int id = 0; id < 6; id++) put_random_mod(&rng, id);
        Error error;
        ModSet *set = resolve("d a f b e c", NULL, &error);
        assert_int_equal(set->mods.count - 2 + set->problems.count, 6);
        for (int i = 2; i < (int)set->mods.count; i++) {
            const Manifest *manifest = &set->mods.items[i]->manifest;
            ARRAY_EACH (need, manifest->depends) assert_in_range(mod_set_index(set, need->id), 2, i - 1);
            ARRAY_EACH (clash, manifest->conflicts)
                assert_true(text_equal(clash->id, manifest->id) || mod_set_index(set, clash->id) < 0);
            ARRAY_EACH (wish, manifest->optional) {
                int other = mod_set_index(set, wish->id);
                assert_true(other <= i || mod_set_depends(set, other, i));
            }
        }
        mod_set_release(set);
    }
}

static bool keep_used(void *context, const Mod *mod, const ModFile *file) {
    (void)context, (void)mod;
    return text_equal(file->path, "used.png");
}

static void release_all(ModSets *sets) {
    ARRAY_EACH (set, *sets) mod_set_release(*set);
    ARRAY_FREE(*sets);
}

static Bytes stored_sets(void) {
    put_mod("a", "name = 'A', version = '2.1', depends = { 'b' }, optional = { 'c > 1' }, conflicts = { 'd' }");
    put_file("a/used.png", "a picture");
    put_file("a/unused.png", "another");
    put_file("b/init.lua", "first");
    Error error;
    ModSets sets = {0};
    ModSet *first = resolve("a b", NULL, &error);
    put_file("b/init.lua", "second");
    ARRAY_PUSH(sets, first);
    ARRAY_PUSH(sets, resolve("a b", first, &error));
    Bytes bytes = {0};
    mod_sets_save(&sets, keep_used, NULL, &bytes);
    release_all(&sets);
    return bytes;
}

TEST(the_stored_format_never_changes) {
    Bytes bytes = stored_sets(), fixture = {0};
    Error error;
    assert_true(file_read(in_tests("fixtures/mod_sets_v1.bin"), MOD_MAX_BYTES, &fixture, &error));
    assert_int_equal(bytes.count, fixture.count);
    assert_memory_equal(bytes.items, fixture.items, fixture.count);

    ModSets sets = {0};
    Reader in = reader_of(fixture.items, fixture.count);
    assert_true(mod_sets_restore(&in, &sets, &error));
    assert_int_equal(in.left, 0);
    assert_int_equal(sets.count, 2);
    assert_string_equal(described(sets.items[1]), "asteroids b a");
    assert_true(mod_set_depends(sets.items[1], 3, 1));
    const Mod *a = sets.items[0]->mods.items[3];
    assert_ptr_equal(a, sets.items[1]->mods.items[3]);
    assert_string_equal(a->manifest.optional.items[0].text, "c > 1");
    assert_string_equal(mod_file(a, "used.png", &error)->data, "a picture");
    assert_null(mod_file(a, "unused.png", &error));
    assert_string_equal(sets.items[1]->mods.items[2]->files[0].data, "second");
    release_all(&sets);
    ARRAY_FREE(bytes);
    ARRAY_FREE(fixture);
}

TEST(cut_or_newer_stored_sets_are_refused) {
    Bytes bytes = stored_sets();
    Error error;
    ModSets sets = {0};
    for (size_t size = 0; size < bytes.count; size++) {
        Reader in = reader_of(bytes.items, size);
        assert_false(mod_sets_restore(&in, &sets, &error));
        assert_int_equal(sets.count, 0);
    }
    bytes.items[0]++;
    Reader in = reader_of(bytes.items, bytes.count);
    assert_false(mod_sets_restore(&in, &sets, &error));
    assert_contains(error.text, "newer Rubble");
    ARRAY_FREE(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(mods_load_after_their_dependencies_and_then_by_id),
        SCRATCH_TEST(a_cycle_is_shown_and_the_rest_load),
        SCRATCH_TEST(unmet_requirements_are_explained),
        SCRATCH_TEST(of_two_that_conflict_the_first_named_stays),
        SCRATCH_TEST(one_game_is_active),
        SCRATCH_TEST(a_path_shadows_an_installed_mod_which_shadows_a_bundled_one),
        SCRATCH_TEST(a_mod_named_again_through_a_link_is_the_same_mod),
        SCRATCH_TEST(a_broken_mod_is_not_quietly_swapped_for_another_copy),
        SCRATCH_TEST(duplicate_and_reserved_ids_are_explained),
        SCRATCH_TEST(the_catalog_lists_problems_that_do_not_touch_other_mods),
        SCRATCH_TEST(the_catalog_can_check_dependencies),
        SCRATCH_TEST(any_graph_gives_a_sound_order_and_a_reason_for_each_absence),
        SCRATCH_TEST(the_stored_format_never_changes),
        SCRATCH_TEST(cut_or_newer_stored_sets_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
