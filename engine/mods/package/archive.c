/* Packages that are zips. libzip checks neither names nor sizes, so both are checked here. */
#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <zip.h>

#include "mods/package/package.h"
#include "mods/paths.h"

enum { LARGEST_INDEX = 4 << 20, LONGEST_PATH = 4096, MOST_LINKS = 256, LONGEST_CHAIN = 8 };
enum { DOS_FOLDER = 0x10, UNIX_TYPE_SHIFT = 28, UNIX_FOLDER = 4, UNIX_LINK = 10 }; /* In an entry's attributes. */

typedef struct {
    char *path;
    uint64_t number, size;
    bool is_link;
} Entry;

struct Archive {
    zip_t *zip;
    FILE *file; /* Buffered, as libzip reads its index a few bytes at a time. */
    uint64_t size, offset, stamp;
    int64_t allowance; /* Bytes that may yet be read. It stops libzip from loading an index of millions of names. */
    zip_error_t error;
    ARRAY(Entry) entries;
};

static zip_int64_t read_source(Archive *archive, void *data, uint64_t size) {
    zip_int64_t got = archive->allowance < 0 ? -1 : (zip_int64_t)fread(data, 1, size, archive->file);
    if (got < 0 || ferror(archive->file)) {
        zip_error_set(&archive->error, ZIP_ER_READ, errno);
        return -1;
    }
    archive->offset += got;
    archive->allowance -= got;
    return got;
}

static zip_int64_t serve_source(void *context, void *data, zip_uint64_t size, zip_source_cmd_t command) {
    Archive *archive = context;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ: return read_source(archive, data, size);
    case ZIP_SOURCE_TELL: return (zip_int64_t)archive->offset;
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&archive->error, data, size);
    case ZIP_SOURCE_SEEK: {
        zip_int64_t offset =
            zip_source_seek_compute_offset(archive->offset, archive->size, data, size, &archive->error);
        if (offset < 0 || offset > LONG_MAX || fseek(archive->file, (long)offset, SEEK_SET) != 0) return -1;
        archive->offset = offset;
        return 0;
    }
    case ZIP_SOURCE_STAT: {
        zip_stat_t *status = data;
        status->size = archive->size;
        status->valid |= ZIP_STAT_SIZE;
        return sizeof *status;
    }
    default: return 0;
    }
}

static bool begins_with(const char *path, size_t offset, const char *mark) {
    char start[512] = {0};
    FILE *file = file_open(path, false, &(Error){0});
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file) fclose(file);
    return size >= offset + strlen(mark) && memcmp(start + offset, mark, strlen(mark)) == 0;
}

/* NULL unless it is a well-known kind of archive other than a zip. */
static const char *other_kind(const char *path) {
    static const struct {
        const char *kind, *mark;
        size_t offset;
    } KINDS[] = {{"a 7-Zip archive (.7z)", "7z\xbc\xaf", 0},  {"a RAR archive (.rar)", "Rar!\x1a", 0},
                 {"a gzip archive (.tar.gz)", "\x1f\x8b", 0}, {"an xz archive (.tar.xz)", "\3757zXZ", 0},
                 {"a bzip2 archive (.tar.bz2)", "1AY&SY", 4}, {"a Zstandard archive (.tar.zst)", "\x28\xb5\x2f\xfd", 0},
                 {"a tar archive (.tar)", "ustar", 257}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (begins_with(path, KINDS[i].offset, KINDS[i].mark)) return KINDS[i].kind;
    return NULL;
}

bool file_is_an_archive(const char *path) { return begins_with(path, 0, "PK") || other_kind(path); }

static bool lacks_an_index(const zip_error_t *why) {
#ifdef ZIP_ER_TRUNCATED_ZIP /* From libzip 1.11. */
    if (zip_error_code_zip(why) == ZIP_ER_TRUNCATED_ZIP) return true;
#endif
    return zip_error_code_zip(why) == ZIP_ER_NOZIP;
}

static bool read_index(Archive *archive, const char *location, Error *error) {
    zip_error_t why;
    zip_error_init(&why);
    zip_source_t *source = zip_source_function_create(serve_source, archive, &why);
    archive->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &why) : NULL;
    if (archive->zip) {
        archive->allowance = INT64_MAX;
    } else {
        zip_source_free(source);
        const char *kind = other_kind(location);
        if (kind)
            error_set(error, "%s: is %s, and Rubble reads only zips; unpack it, and use its folder", location, kind);
        else if (archive->allowance < 0)
            error_set(error, "%s: is past the limit of 10,000 files, or of %d MB of names", location,
                      LARGEST_INDEX >> 20);
        else if (text_ends_with(location, ".lua")) error_set(error, "%s: is not a mod; give its folder", location);
        else if (lacks_an_index(&why)) error_set(error, "%s: is not a zip, or is cut short", location);
        else error_set(error, "%s: is a damaged zip: %s", location, zip_error_strerror(&why));
    }
    zip_error_fini(&why);
    return archive->zip != NULL;
}

/* NULL for a name that could reach outside the folder it is unpacked in. */
static char *safe_path(const char *name) {
    char *path = text_format("/%s/", name);
    for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
    bool has_drive = isalpha((uint8_t)path[1]) && path[2] == ':' && path[3] == '/';
    char *tidy = has_drive || strstr(path, "/../") ? NULL : path_tidied(path + 1);
    free(path);
    return tidy;
}

static bool add_entry(Package *package, uint64_t number, Error *error) {
    zip_t *zip = package->archive->zip;
    zip_stat_t status;
    zip_uint8_t system;
    zip_uint32_t attributes;
    if (zip_stat_index(zip, number, 0, &status) != 0 ||
        zip_file_get_external_attributes(zip, number, 0, &system, &attributes) != 0)
        return error_set(error, "%s: is a damaged zip: %s", package->location, zip_strerror(zip));
    unsigned type = system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X ? attributes >> UNIX_TYPE_SHIFT : 0;
    if (strspn(status.name, "/\\") == strlen(status.name)) return true; /* Some tools list the root itself. */
    char *path = safe_path(status.name);
    if (!path) return error_set(error, "%s: the path '%s' leaves the mod", package->location, status.name);
    bool is_folder = text_ends_with(status.name, "/") || text_ends_with(status.name, "\\") || !*path ||
                     (status.size == 0 && (type == UNIX_FOLDER || (attributes & DOS_FOLDER)));
    if (is_folder) free(path);
    else ARRAY_PUSH(package->archive->entries, (Entry){path, number, status.size, type == UNIX_LINK});
    return true;
}

static int depth_of(const char *path) {
    int depth = 0;
    for (; *path; path++) depth += *path == '/';
    return depth;
}

bool archive_open(Package *package, Error *error) {
    Archive *archive = package->archive = NEW(Archive);
    PathFacts facts = path_facts(package->location);
    archive->size = facts.size;
    archive->stamp = package_stamp(facts);
    archive->file = file_open(package->location, false, error);
    archive->allowance = LARGEST_INDEX;
    zip_error_init(&archive->error);
    if (!archive->file || !read_index(archive, package->location, error)) return false;
    for (zip_int64_t i = 0; i < zip_get_num_entries(archive->zip, 0); i++)
        if (!add_entry(package, i, error)) return false;

    /* Zipping by full path can wrap a mod in a hidden folder such as .local, so those come last instead of never. */
    enum { HIDDEN = 1 << 20 };
    RootSearch search = {0};
    ARRAY_EACH (entry, archive->entries)
        root_offer(&search, entry->path, depth_of(entry->path) + HIDDEN * path_is_ignored(entry->path));
    return package_choose_root(package, &search, error);
}

void archive_close(Archive *archive) {
    if (!archive) return;
    if (archive->zip) zip_discard(archive->zip);
    if (archive->file) fclose(archive->file);
    zip_error_fini(&archive->error);
    ARRAY_EACH (entry, archive->entries) free(entry->path);
    ARRAY_FREE(archive->entries);
    free(archive);
}

bool archive_read(Package *package, const PackageFile *file, Bytes *out, Error *error) {
    zip_t *zip = package->archive->zip;
    zip_file_t *stream = zip_fopen_index(zip, file->entry, 0);
    if (!stream) return error_set(error, "%s: cannot read '%s': %s", package->location, file->path, zip_strerror(zip));
    /* Asking for one byte more finds a size that lies, and reaches the end, where libzip checks the CRC. */
    ARRAY_RESERVE(*out, file->size + 1);
    out->count = 0;
    zip_int64_t got = 1;
    while (out->count <= file->size &&
           (got = zip_fread(stream, out->items + out->count, file->size + 1 - out->count)) > 0)
        out->count += got;
    bool ok = got == 0 && out->count == file->size;
    if (!ok)
        error_set(error, "%s: '%s' is damaged: %s", package->location, file->path,
                  got < 0 ? zip_file_strerror(stream) : "its size is not what the zip says");
    zip_fclose(stream);
    return ok;
}

typedef struct {
    const char *path;
    char *target;   /* From the mod's root. */
    size_t checked; /* How many of the package's files it has been tried against. */
} Link;
typedef ARRAY(Link) Links;

static bool add_link(Package *package, const PackageFile *file, Links *links, Error *error) {
    if (file->size > LONGEST_PATH) return true;
    if (links->count == MOST_LINKS)
        return error_set(error, "%s: has more than the limit of %d links", package->location, MOST_LINKS);
    Bytes text = {0};
    bool ok = archive_read(package, file, &text, error);
    if (ok) {
        int folder_size = *bytes_text(&text) == '/' ? 0 : (int)(path_last_name(file->path) - file->path);
        char *path = text_format("%.*s%s", folder_size, file->path, bytes_text(&text)), *target = path_tidied(path);
        if (!target) ARRAY_PUSH(package->outside, text_copy(file->path));
        else if (path_below(file->path, target)) free(target); /* It leads back to a folder that holds it. */
        else ARRAY_PUSH(*links, (Link){.path = file->path, .target = target});
        free(path);
    }
    ARRAY_FREE(text);
    return ok;
}

/* Lists the file or folder that the link leads to again, under the link's name. */
static bool follow_link(Package *package, Link *link, Error *error) {
    size_t count = package->files.count;
    bool ok = true;
    for (size_t i = link->checked; ok && i < count; i++) {
        const char *rest = path_below(package->files.items[i].path, link->target);
        if (!rest) continue;
        char *path = text_format("%s%s%s", link->path, *rest ? "/" : "", rest);
        ok = strlen(path) <= LONGEST_PATH ? package_add(package, path, package->files.items[i], error)
                                          : error_set(error, "%s: has a path that is too long", package->location);
        free(path);
    }
    link->checked = count;
    return ok;
}

static const char *method_name(int method) {
    enum { ZSTANDARD = 93, XZ = 95 }; /* Older libzips have no names for these. */
    switch (method) {
    case ZIP_CM_DEFLATE64: return "Deflate64";
    case ZIP_CM_BZIP2: return "bzip2";
    case ZIP_CM_LZMA: return "LZMA";
    case ZIP_CM_PPMD: return "PPMd";
    case ZSTANDARD: return "Zstandard";
    case XZ: return "xz";
    default: return "a rare method";
    }
}

/* From the index, so that a list of mods shows it without unpacking anything. */
static bool check_readable(const Package *package, const PackageFile *file, Error *error) {
    zip_stat_t status;
    if (zip_stat_index(package->archive->zip, file->entry, 0, &status) != 0) return true; /* Reading will say why. */
    if (status.encryption_method != ZIP_EM_NONE)
        return error_set(error, "%s: cannot read '%s': it is encrypted with a password", package->location, file->path);
    return zip_compression_method_supported(status.comp_method, false) ||
           error_set(error,
                     "%s: is a zip compressed with %s, which Rubble cannot read; unpack it and use its folder, or zip "
                     "it again with Deflate",
                     package->location, method_name(status.comp_method));
}

bool archive_list(Package *package, const char *only, Error *error) {
    (void)only; /* The index is in memory already, and the wanted name may be a link to any other. */
    Links links = {0};
    bool ok = true;
    ARRAY_EACH (entry, package->archive->entries) {
        const char *path = path_below(entry->path, package->root);
        if (!ok || !path || !*path || path_is_ignored(path)) continue;
        PackageFile file = {(char *)path, entry->size, package->archive->stamp, entry->number};
        if (depth_of(path) >= PATH_MAX_DEPTH)
            ok = error_set(error, "%s: has folders deeper than the limit of %d", package->location, PATH_MAX_DEPTH);
        else if (!check_readable(package, &file, error)) ok = false;
        else ok = entry->is_link ? add_link(package, &file, &links, error) : package_add(package, path, file, error);
    }
    size_t count = 0;
    for (int pass = 0; pass < LONGEST_CHAIN && count != package->files.count; pass++) {
        count = package->files.count;
        ARRAY_EACH (link, links)
            if (ok) ok = follow_link(package, link, error);
    }
    ARRAY_EACH (link, links) free(link->target);
    ARRAY_FREE(links);
    return ok;
}
