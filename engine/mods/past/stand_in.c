#include "mods/past/stand_in.h"

#include "mods/build.h"
#include "mods/manifest.h"

/* A WAV file, all but the eight bytes of its last chunk. Replays hold it, so it must never change. */
static const char SILENCE[] = "RIFF\x38\0\0\0WAVE"
                              "fmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0" /* Mono, 44.1 kHz, 16 bits. */
                              "data\4\0\0\0\0\0\0\0"
                              "rubl\x08\0\0\0";
enum { SILENCE_SIZE = sizeof SILENCE - 1 };

bool mod_file_is_stand_in(const ModFile *file) {
    return file->size == SILENCE_SIZE + sizeof file->hash && memcmp(file->data, SILENCE, SILENCE_SIZE) == 0;
}

uint64_t mod_file_identity(const ModFile *file) {
    if (!mod_file_is_stand_in(file)) return file->hash;
    Reader in = reader_of(file->data + SILENCE_SIZE, sizeof file->hash);
    return reader_u64(&in);
}

static void add_stand_in(Mod *mod, const ModFile *file) {
    Bytes bytes = {0};
    bytes_put(&bytes, SILENCE, SILENCE_SIZE);
    bytes_put_u64(&bytes, mod_file_identity(file));
    bytes_text(&bytes);
    Content *content = content_create(bytes);
    mod_add_file(mod, file->path, content, 0);
    content_release(content);
}

typedef FileFate Judge(void *context, const ModFile *file);

static bool keeps_all(const Mod *mod, Judge *fate, void *context) {
    for (size_t i = 0; i < mod->file_count; i++)
        if (fate(context, &mod->files[i]) != FILE_KEPT) return false;
    return true;
}

static Mod *lightened(const Mod *mod, Judge *fate, void *context) {
    Mod *copy = mod_create(manifest_copy(&mod->manifest));
    free(copy->location);
    copy->location = text_copy(mod->location); /* A game may be saved while it is in the past. */
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        FileFate its = fate(context, file);
        if (its == FILE_KEPT) mod_add_file(copy, file->path, mod_content(mod, file), 0);
        if (its == FILE_SILENCED) add_stand_in(copy, file);
    }
    return copy;
}

ModSet *mod_set_lightened(const ModSet *set, Judge *fate, void *context) {
    ModSet *copy = mod_set_create();
    bool changed = false;
    ARRAY_EACH (mod, set->mods) {
        bool same = keeps_all(*mod, fate, context);
        ARRAY_PUSH(copy->mods, same ? mod_retain(*mod) : lightened(*mod, fate, context));
        changed |= !same;
    }
    if (changed) return copy;
    mod_set_release(copy);
    return NULL;
}
