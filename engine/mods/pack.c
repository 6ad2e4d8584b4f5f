#include <stdio.h>
#include <zip.h>

#include "mods/share.h"
#include "os/files.h"
#include "vm/vm.h"

static void compile_init(lua_State *L, void *context) {
    const Mod *mod = context;
    Error absent;
    const ModFile *init = mod_file(mod, "init.lua", &absent);
    if (!init) vm_raise(L, "%s", absent.text);
    vm_push_environment(L);
    vm_load(L, lua_pushfstring(L, "%s/init.lua", mod->manifest.id), init->data, init->size, 1);
}

bool mod_check_shareable(const Mod *mod, Error *error) {
    if (mod->outside.count)
        return error_set(error, "%s/%s: is a link that leaves the mod; remove it, or put a copy in its place",
                         mod->manifest.id, mod->outside.items[0]);
    VmFailure failure;
    Vm *vm = vm_create();
    bool ok = vm_run(vm, compile_init, (void *)mod, VM_LOAD_BUDGET, &failure);
    vm_destroy(vm);
    return ok || error_set(error, "%s", failure.error.text);
}

/* Under a folder named by the id, so that a mod without a manifest keeps its id whatever the zip is called. */
static bool add_file(zip_t *zip, const Mod *mod, const ModFile *file) {
    enum { NOON = 12 << 11, NEW_YEAR_2000 = (20 << 9) | (1 << 5) | 1, PLAIN_FILE = 0100644, BEST = 9 };
    zip_source_t *source = zip_source_buffer(zip, file->data, file->size, 0);
    char *name = text_format("%s/%s", mod->manifest.id, file->path);
    zip_int64_t index = source ? zip_file_add(zip, name, source, ZIP_FL_ENC_GUESS) : -1;
    free(name);
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    return zip_file_set_dostime(zip, index, NOON, NEW_YEAR_2000, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, (zip_uint32_t)PLAIN_FILE << 16) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, BEST) == 0;
}

static bool drain(zip_source_t *source, Bytes *out) {
    if (zip_source_open(source) != 0) return false;
    uint8_t chunk[16384];
    zip_int64_t got;
    while ((got = zip_source_read(source, chunk, sizeof chunk)) > 0) bytes_put(out, chunk, got);
    zip_source_close(source);
    return got == 0;
}

static bool make_zip(const Mod *mod, FileTest left_out, const void *context, Bytes *out, Error *error) {
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *zip = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    if (zip) zip_source_keep(memory);
    bool ok = zip != NULL;
    for (size_t i = 0; ok && i < mod->file_count; i++)
        ok = left_out(context, &mod->files[i]) || add_file(zip, mod, &mod->files[i]);
    if (ok && zip_close(zip) == 0) zip = NULL;
    ok = ok && !zip && drain(memory, out);
    if (!ok) error_set(error, "cannot pack %s: %s", mod->manifest.id, zip ? zip_strerror(zip) : "out of memory");
    if (zip) zip_discard(zip);
    zip_source_free(memory);
    return ok;
}

/* Zips take a backslash for a slash, and a name that is not UTF-8 for an old code page. */
static bool check_names(const Mod *mod, Error *error) {
    for (size_t i = 0; i < mod->file_count; i++) {
        const char *path = mod->files[i].path;
        char *shown = text_printable(path);
        bool plain = !strchr(shown, '\\');
        free(shown);
        if (!plain) return error_set(error, "%s/%s: a zip cannot hold this name; rename it", mod->manifest.id, path);
    }
    return true;
}

bool mod_zip(const Mod *mod, FileTest left_out, const void *context, Bytes *out, Error *error) {
    return mod_check_shareable(mod, error) && check_names(mod, error) && make_zip(mod, left_out, context, out, error);
}

static bool is_file(const void *wanted, const ModFile *file) { return file == wanted; }

bool mod_pack(const Mod *mod, const char *output, size_t *file_count, Error *error) {
    if (path_kind(output) == PATH_FILE && paths_are_one(output, mod->location))
        return error_set(error, "%s: is the zip being packed; give the new one another name", output);
    const ModFile *replaced = mod_file_at(mod, output);
    if (replaced && replaced->size && !text_starts_with((const char *)replaced->data, "PK"))
        return error_set(error, "%s: is one of the mod's own files; give the zip another name", output);
    Bytes zip = {0};
    bool ok = mod_zip(mod, is_file, replaced, &zip, error) && file_replace(output, zip.items, zip.count, error);
    ARRAY_FREE(zip);
    *file_count = mod->file_count - (replaced != NULL);
    return ok;
}
