/* Mod sets as bytes, inside replays. Numbers are varints; blocks and strings are as in bytes.h.
 *
 *   format    1
 *   contents  a count, then a block for each
 *   mods      a count, then a block for each:
 *               id, name, version, description and author, as strings
 *               api, then flags: 1 a game, 2 has a mod.lua, 4 depends on the active game
 *               depends, optional and conflicts: each a count, then strings as written
 *               files: a count, then for each its path and the number of its content, in order of path
 *   sets      a count, then for each a count and the numbers of its mods, in load order */
#include <inttypes.h>
#include <stdio.h>

#include "base/names.h"
#include "mods/build.h"
#include "mods/manifest.h"

enum { FORMAT = 1, IS_GAME = 1, WRITTEN = 2, NEEDS_GAME = 4, FLAGS_END = 8 };

typedef struct {
    const uint8_t *data;
    size_t size;
} Block;

/* Distinct blocks, numbered in the order first seen. They are borrowed, as files can be large. */
typedef struct {
    Names keys;
    ARRAY(Block) blocks;
} Pool;

static size_t pool_add(Pool *pool, const uint8_t *data, size_t size, uint64_t hash) {
    for (unsigned attempt = 0;; attempt++) { /* Different blocks may share a hash. */
        char key[64];
        snprintf(key, sizeof key, "%" PRIx64 " %zx %x", hash, size, attempt);
        size_t number = names_add(&pool->keys, key);
        if (number == pool->blocks.count) ARRAY_PUSH(pool->blocks, (Block){data, size});
        const uint8_t *known = pool->blocks.items[number].data;
        if (known == data || memcmp(known, data, size) == 0) return number;
    }
}

static void put_and_free(Bytes *out, size_t count, Bytes *items) {
    bytes_put_varint(out, count);
    bytes_put(out, items->items, items->count);
    ARRAY_FREE(*items);
}

static void pool_finish(Pool *pool, Bytes *out) {
    bytes_put_varint(out, pool->blocks.count);
    ARRAY_EACH (block, pool->blocks) bytes_put_block(out, block->data, block->size);
    names_free(&pool->keys);
    ARRAY_FREE(pool->blocks);
}

static void save_manifest(const Manifest *manifest, Bytes *out) {
    const char *texts[] = {manifest->id, manifest->name, manifest->version, manifest->description, manifest->author};
    for (size_t i = 0; i < COUNT_OF(texts); i++) bytes_put_string(out, texts[i]);
    bytes_put_varint(out, manifest->api);
    bytes_put_varint(out,
                     IS_GAME * manifest->is_game + WRITTEN * manifest->written + NEEDS_GAME * manifest->needs_game);
    const Requirements *lists[] = {&manifest->depends, &manifest->optional, &manifest->conflicts};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        bytes_put_varint(out, lists[i]->count);
        ARRAY_EACH (requirement, *lists[i]) bytes_put_string(out, requirement->text);
    }
}

typedef struct {
    bool (*keep)(void *context, const Mod *mod, const ModFile *file);
    void *context;
    Pool contents, mods;
    ARRAY(Bytes) records; /* What `mods` borrows. */
} SetWriter;

static size_t save_mod(SetWriter *saving, const Mod *mod) {
    Bytes record = {0}, files = {0};
    size_t count = 0;
    for (size_t i = 0; i < mod->file_count; i++) {
        const ModFile *file = &mod->files[i];
        if (!text_ends_with(file->path, ".lua") && saving->keep && !saving->keep(saving->context, mod, file)) continue;
        bytes_put_string(&files, file->path);
        bytes_put_varint(&files, pool_add(&saving->contents, file->data, file->size, file->hash));
        count++;
    }
    save_manifest(&mod->manifest, &record);
    put_and_free(&record, count, &files);
    size_t number = pool_add(&saving->mods, record.items, record.count, hash_bytes(record.items, record.count));
    if (number == saving->records.count) ARRAY_PUSH(saving->records, record);
    else ARRAY_FREE(record);
    return number;
}

void mod_sets_save(const ModSets *sets, bool (*keep)(void *context, const Mod *mod, const ModFile *file), void *context,
                   Bytes *out) {
    SetWriter saving = {.keep = keep, .context = context};
    Bytes members = {0};
    ARRAY_EACH (set, *sets) {
        bytes_put_varint(&members, (*set)->mods.count);
        ARRAY_EACH (mod, (*set)->mods) bytes_put_varint(&members, save_mod(&saving, *mod));
    }
    bytes_put_varint(out, FORMAT);
    pool_finish(&saving.contents, out);
    pool_finish(&saving.mods, out);
    put_and_free(out, sets->count, &members);
    ARRAY_EACH (record, saving.records) ARRAY_FREE(*record);
    ARRAY_FREE(saving.records);
}

static void restore_requirements(Reader *in, Requirements *list) {
    for (size_t count = reader_below(in, MANIFEST_MAX_REQUIREMENTS + 1); count && !in->failed; count--) {
        Requirement requirement;
        if (requirement_parse(reader_string(in), &requirement)) ARRAY_PUSH(*list, requirement);
        else in->failed = true;
    }
}

static Manifest restore_manifest(Reader *in) {
    Manifest manifest = {0};
    char **texts[] = {&manifest.id, &manifest.name, &manifest.version, &manifest.description, &manifest.author};
    for (size_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = text_copy(reader_string(in));
    manifest.api = (int)reader_below(in, INT32_MAX);
    uint64_t flags = reader_below(in, FLAGS_END);
    manifest.is_game = flags & IS_GAME;
    manifest.written = flags & WRITTEN;
    manifest.needs_game = flags & NEEDS_GAME;
    restore_requirements(in, &manifest.depends);
    restore_requirements(in, &manifest.optional);
    restore_requirements(in, &manifest.conflicts);
    if (!mod_id_is_valid(manifest.id) || !version_is_valid(manifest.version) || manifest.api < 1) in->failed = true;
    return manifest;
}

typedef struct {
    ARRAY(Content *) contents;
    ARRAY(Mod *) mods;
} SetReader;

static void restore_contents(Reader *in, SetReader *restoring) {
    for (size_t count = reader_count(in); count; count--) {
        Reader block = reader_block(in);
        if (in->failed) return;
        Bytes bytes = {.items = mem_copy(block.next, block.left), .count = block.left, .capacity = block.left + 1};
        ARRAY_PUSH(restoring->contents, content_create(bytes));
    }
}

static void restore_mod(Reader *outer, SetReader *restoring) {
    Reader in = reader_block(outer);
    Mod *mod = mod_create(restore_manifest(&in));
    ARRAY_PUSH(restoring->mods, mod);
    const char *last = "";
    size_t total = 0;
    for (size_t count = reader_below(&in, MOD_MAX_FILES + 1); count && !in.failed; count--) {
        const char *path = reader_string(&in);
        size_t number = reader_below(&in, restoring->contents.count);
        if (in.failed) break;
        mod_add_file(mod, path, restoring->contents.items[number], 0);
        total += restoring->contents.items[number]->bytes.count;
        in.failed = strcmp(last, path) >= 0 || total > MOD_MAX_BYTES;
        last = path;
    }
    Error ignored;
    if (in.failed || in.left || !mod_file(mod, "init.lua", &ignored)) outer->failed = true;
}

static ModSet *restore_set(Reader *in, const SetReader *restoring) {
    ModSet *set = mod_set_create();
    for (size_t count = reader_below(in, MOD_SET_MAX + 1); count && !in->failed; count--) {
        size_t number = reader_below(in, restoring->mods.count), position = set->mods.count;
        if (in->failed) break;
        Mod *mod = restoring->mods.items[number];
        in->failed = mod_set_index(set, mod->manifest.id) >= 0 || mod->manifest.is_game != (position == GAME_INDEX) ||
                     text_equal(mod->manifest.id, MOD_LIBRARY) != (position == LIBRARY_INDEX);
        ARRAY_PUSH(set->mods, mod_retain(mod));
    }
    if (set->mods.count < FIRST_ADDED_INDEX) in->failed = true;
    return set;
}

bool mod_sets_restore(Reader *in, ModSets *out, Error *error) {
    uint64_t format = reader_varint(in);
    if (format > FORMAT) return error_set(error, "its mods were stored by a newer Rubble");
    if (format != FORMAT) in->failed = true;
    SetReader restoring = {0};
    size_t had = out->count;
    restore_contents(in, &restoring);
    for (size_t count = reader_count(in); count && !in->failed; count--) restore_mod(in, &restoring);
    for (size_t count = reader_count(in); count && !in->failed; count--) {
        ModSet *set = restore_set(in, &restoring);
        ARRAY_PUSH(*out, set);
    }
    bool ok = !in->failed || error_set(error, "its mods are damaged");
    ARRAY_EACH (mod, restoring.mods) {
        const Manifest *manifest = &(*mod)->manifest;
        if (ok && manifest->api > MOD_API_VERSION)
            ok = error_set(error, "its mod %s needs a newer Rubble, with api %d", manifest->id, manifest->api);
        mod_release(*mod);
    }
    ARRAY_EACH (content, restoring.contents) content_release(*content);
    ARRAY_FREE(restoring.mods);
    ARRAY_FREE(restoring.contents);
    while (!ok && out->count > had) mod_set_release(out->items[--out->count]);
    if (!out->count) ARRAY_FREE(*out);
    return ok;
}
