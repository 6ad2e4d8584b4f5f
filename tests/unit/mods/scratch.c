#include "scratch.h"

#include <stdio.h>

#include "mods/paths.h"

const ModPlaces PLACES = {.data = "data", .home = "home"};

static Bytes answer;

int scratch_enter(void **unused) {
    if (home_enter(unused)) return -1;
    put_mod("data/scripts/lib", "");
    put_mod("data/scripts/asteroids", "kind = 'game', version = '1.2'");
    return 0;
}

void put_mod(const char *mod, const char *fields) {
    char path[256], text[1024];
    snprintf(path, sizeof path, "%s/init.lua", mod);
    put_file(path, "");
    snprintf(path, sizeof path, "%s/mod.lua", mod);
    snprintf(text, sizeof text, "return { id = '%s', %s }", path_last_name(mod), fields);
    put_file(path, text);
}

static uint32_t crc_of(const char *text) {
    uint32_t crc = UINT32_MAX;
    for (; *text; text++) {
        crc ^= (uint8_t)*text;
        for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
    return ~crc;
}

static void put_u16(Bytes *out, uint16_t value) { bytes_put(out, &value, 2); }

/* The part that an entry's own header and its line in the index share. */
static void put_entry_facts(Bytes *out, const ZipEntry *entry, const char *text) {
    put_u16(out, 20);
    put_u16(out, entry->encrypted);
    put_u16(out, 0);
    bytes_put_u32(out, 0x28210000);
    bytes_put_u32(out, crc_of(text) + entry->wrong_crc);
    bytes_put_u32(out, strlen(text));
    bytes_put_u32(out, entry->claimed_size ? entry->claimed_size : strlen(text));
    put_u16(out, strlen(entry->name));
    put_u16(out, 0);
}

void put_zip(const char *path, const ZipEntry *entries, size_t count) {
    Bytes zip = {0}, index = {0};
    for (const ZipEntry *entry = entries; entry < entries + count; entry++) {
        const char *text = entry->text ? entry->text : "";
        bytes_put(&index, "PK\1\2\24\3", 6);
        put_entry_facts(&index, entry, text);
        bytes_put(&index, "\0\0\0\0\0", 6);
        bytes_put_u32(&index, (entry->is_link ? 0120777U : 0100644U) << 16);
        bytes_put_u32(&index, zip.count);
        bytes_printf(&index, "%s", entry->name);
        bytes_put(&zip, "PK\3\4", 4);
        put_entry_facts(&zip, entry, text);
        bytes_printf(&zip, "%s%s", entry->name, text);
    }
    uint32_t start = zip.count;
    bytes_put(&zip, index.items, index.count);
    bytes_put(&zip, "PK\5\6\0\0\0", 8);
    put_u16(&zip, count);
    put_u16(&zip, count);
    bytes_put_u32(&zip, index.count);
    bytes_put_u32(&zip, start);
    put_u16(&zip, 0);
    put_bytes(path, zip.items, zip.count);
    ARRAY_FREE(zip);
    ARRAY_FREE(index);
}

const char *opened(const char *location) {
    Error error;
    Mod *mod = mod_open(location, NULL, &error);
    answer.count = 0;
    bytes_printf(&answer, "%s%s", mod ? mod->manifest.id : error.text, mod ? ":" : "");
    for (size_t i = 0; mod && i < mod->file_count; i++) bytes_printf(&answer, " %s", mod->files[i].path);
    mod_release(mod);
    return bytes_text(&answer);
}

ModSet *resolve(const char *names, const ModSet *previous, Error *error) {
    TextList list = {0};
    for (size_t size; *names; names += size + (names[size] == ' ')) {
        size = strcspn(names, " ");
        char *word = mem_copy(names, size);
        ARRAY_PUSH(list, mod_name_from_word(&PLACES, word));
        free(word);
    }
    ModSet *set = mod_set_resolve(&PLACES, &list, previous, error);
    text_list_free(&list);
    return set;
}

const char *described(const ModSet *set) {
    answer.count = 0;
    assert_string_equal(set->mods.items[0]->manifest.id, "lib");
    for (size_t i = 1; i < set->mods.count; i++)
        bytes_printf(&answer, "%s%s", i > 1 ? " " : "", set->mods.items[i]->manifest.id);
    ARRAY_EACH (problem, set->problems) bytes_printf(&answer, "\n%s", problem->text);
    return bytes_text(&answer);
}

const char *resolved(const char *names) {
    Error error;
    ModSet *set = resolve(names, NULL, &error);
    answer.count = 0;
    if (set) described(set);
    else bytes_printf(&answer, "error: %s", error.text);
    mod_set_release(set);
    return bytes_text(&answer);
}
