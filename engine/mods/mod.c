#include "mods/build.h"
#include "mods/manifest.h"
#include "mods/package/package.h"
#include "mods/paths.h"
#include "mods/spelling.h"
#include "vm/vm.h"

typedef struct {
    Content *content;
    uint64_t stamp;
} FileSource;

typedef struct {
    Mod mod;
    size_t references;
    ARRAY(ModFile) files;
    ARRAY(FileSource) sources; /* One for each file. */
} OwnedMod;

Content *content_create(Bytes bytes) {
    Content *content = NEW(Content);
    *content = (Content){.references = 1, .bytes = bytes, .hash = hash_bytes(bytes.items, bytes.count)};
    return content;
}

void content_release(Content *content) {
    if (--content->references) return;
    ARRAY_FREE(content->bytes);
    free(content);
}

Mod *mod_create(Manifest manifest) {
    OwnedMod *owned = NEW(OwnedMod);
    owned->mod = (Mod){.manifest = manifest, .location = text_copy(""), .root = text_copy("")};
    return mod_retain(&owned->mod);
}

void mod_add_file(Mod *mod, const char *path, Content *content, uint64_t stamp) {
    OwnedMod *owned = (OwnedMod *)mod;
    content->references++;
    ARRAY_PUSH(owned->sources, (FileSource){content, stamp});
    ARRAY_PUSH(owned->files, (ModFile){text_copy(path), content->bytes.items, content->bytes.count, content->hash});
    mod->files = owned->files.items;
    mod->file_count = owned->files.count;
}

Content *mod_content(const Mod *mod, const ModFile *file) {
    return ((const OwnedMod *)mod)->sources.items[file - mod->files].content;
}

Mod *mod_retain(Mod *mod) {
    ((OwnedMod *)mod)->references++;
    return mod;
}

void mod_release(Mod *mod) {
    OwnedMod *owned = (OwnedMod *)mod;
    if (!owned || --owned->references) return;
    ARRAY_EACH (file, owned->files) free(file->path);
    ARRAY_EACH (source, owned->sources) content_release(source->content);
    ARRAY_FREE(owned->files);
    ARRAY_FREE(owned->sources);
    manifest_free(&mod->manifest);
    text_list_free(&mod->outside);
    text_list_free(&mod->warnings);
    free(mod->location);
    free(mod->root);
    free(owned);
}

static int by_path(const void *path, const void *file) { return strcmp(path, ((const ModFile *)file)->path); }

static const ModFile *find_file(const Mod *mod, const char *path) {
    return mod && mod->file_count ? bsearch(path, mod->files, mod->file_count, sizeof *mod->files, by_path) : NULL;
}

static bool holds(const ModFile *file, const uint8_t *data, size_t size) {
    return file->size == size && (file->data == data || memcmp(file->data, data, size) == 0);
}

static bool read_file(Mod *mod, Package *package, const PackageFile *file, const Mod *previous, Error *error) {
    const ModFile *old = find_file(previous, file->path);
    const FileSource *source = old ? &((const OwnedMod *)previous)->sources.items[old - previous->files] : NULL;
    Bytes bytes = {0};
    bool unchanged = source && file->stamp && file->stamp == source->stamp;
    bool ok = unchanged || package_read(package, file, &bytes, error);
    if (unchanged || (ok && source && holds(old, bytes.items, bytes.count))) {
        mod_add_file(mod, file->path, source->content, file->stamp);
    } else if (ok) {
        Content *content = content_create(bytes);
        mod_add_file(mod, file->path, content, file->stamp);
        content_release(content);
        return true;
    }
    ARRAY_FREE(bytes);
    return ok;
}

/* 0 if there is none. */
static int first_line_not_utf8(const Bytes *saved) {
    Bytes text = {0};
    vm_plain_source(saved->items, saved->count, &text);
    int line = 1;
    bool broken = false;
    for (const char *next = bytes_text(&text), *end = next + text.count; !broken && next < end;) {
        const char *start = next;
        if ((uint8_t)*start < 0x80) next++;
        else broken = utf8_next(&next, end) == UTF8_REPLACEMENT && next - start == 1;
        line += *start == '\n';
    }
    ARRAY_FREE(text);
    return broken ? line : 0;
}

static void check_encodings(Mod *mod) {
    for (size_t i = 0; i < mod->file_count; i++) {
        if (!text_ends_with(mod->files[i].path, ".lua")) continue;
        Content *content = ((OwnedMod *)mod)->sources.items[i].content;
        if (!content->encoding_checked) content->line_not_utf8 = first_line_not_utf8(&content->bytes);
        content->encoding_checked = true;
        if (content->line_not_utf8)
            ARRAY_PUSH(mod->warnings,
                       text_format("%s/%s:%d: warning: this file is in an older encoding, so some of its "
                                   "letters will show as boxes; save it as UTF-8",
                                   mod->manifest.id, mod->files[i].path, content->line_not_utf8));
    }
}

static bool read_package(Mod *mod, Package *package, const Mod *previous, Error *error) {
    if (!package_list(package, NULL, error) || !package_manifest(package, &mod->manifest, error)) return false;
    free(mod->location);
    free(mod->root);
    mod->location = text_copy(package->location);
    mod->root = text_copy(package->archive ? "" : package->root);
    ARRAY_EACH (link, package->outside) ARRAY_PUSH(mod->outside, text_copy(*link));
    ARRAY_EACH (file, package->files)
        if (!read_file(mod, package, file, previous, error)) return false;
    check_encodings(mod);
    return mod_file(mod, "init.lua", error) || error_set(error, "%s: %s", package->location, error->text);
}

Mod *mod_open(const char *location, const Mod *previous, Error *error) {
    Package package;
    Mod *mod = mod_create((Manifest){0});
    if (!package_open(&package, location, error) || !read_package(mod, &package, previous, error)) {
        mod_release(mod);
        mod = NULL;
    }
    package_close(&package);
    return mod;
}

bool mod_read_one(const char *location, const char *path, Bytes *out) {
    Package package;
    Error ignored;
    bool listed = package_open(&package, location, &ignored) && package_list(&package, path, &ignored);
    const PackageFile *file = listed ? package_find(&package, path) : NULL;
    bool read = file && package_read(&package, file, out, &ignored);
    package_close(&package);
    return read;
}

static bool explain_absence(const Mod *mod, const char *path, Error *error) {
    const char *id = mod->manifest.id;
    ARRAY_EACH (link, mod->outside)
        if (path_below(path, *link)) return error_set(error, "'%s' is a link that leaves the mod %s", *link, id);
    if (path_is_ignored(path))
        return error_set(error, "%s has no file '%s': hidden, backup and temporary files are left out", id, path);
    Suggestion nearest = {.wrong = path};
    for (size_t i = 0; i < mod->file_count; i++) suggestion_offer(&nearest, mod->files[i].path);
    return error_set(error, "%s has no file '%s'%s", id, path, suggestion_text(&nearest));
}

const ModFile *mod_file(const Mod *mod, const char *path, Error *error) {
    const ModFile *file = find_file(mod, path);
    if (file) return file;
    char *tidy = path_tidied(path);
    if (!tidy) error_set(error, "the path '%s' leaves the mod %s", path, mod->manifest.id);
    else if (!(file = find_file(mod, tidy)) && !(file = mod_file_spelt_alike(mod, tidy)))
        explain_absence(mod, tidy, error);
    free(tidy);
    return file;
}

const ModFile *mod_file_at(const Mod *mod, const char *place) {
    char *absolute = *mod->root ? path_absolute(place) : NULL;
    const char *inner = absolute ? path_below(absolute, mod->root) : NULL;
    const ModFile *file = inner ? find_file(mod, inner) : NULL;
    free(absolute);
    return file;
}

void *mod_keep_content(const Mod *mod, const ModFile *file) {
    if (mod_file(mod, file->path, &(Error){0}) != file) return NULL;
    Content *content = mod_content(mod, file);
    content->references++;
    return content;
}

void mod_let_content_go(void *kept) { content_release(kept); }
