#include "mods/catalog.h"

#include "mods/build.h"
#include "mods/manifest.h"
#include "mods/package/package.h"
#include "mods/paths.h"

bool mod_id_is_built_in(const char *id) { return text_equal(id, MOD_LIBRARY) || text_equal(id, MOD_DEFAULT_GAME); }

static char *built_in_location(const ModPlaces *places, const char *id) {
    return text_format("%s/scripts/%s", places->data, id);
}

/* What the last reading found. A start or a reload reads the catalog several times, and seldom finds it changed. */
static Catalog *last_read;

static void copy_reading(CatalogEntry *to, const CatalogEntry *from) {
    to->manifest = manifest_copy(&from->manifest);
    to->read_problem = from->read_problem ? text_copy(from->read_problem) : NULL;
}

static bool reuse(CatalogEntry *entry) {
    if (!last_read || !entry->stamp) return false;
    ARRAY_EACH (old, last_read->entries) {
        if (old->stamp != entry->stamp || !text_equal(old->location, entry->location)) continue;
        copy_reading(entry, old);
        return true;
    }
    return false;
}

static void remember(const Catalog *catalog) {
    catalog_destroy(last_read);
    last_read = NEW(Catalog);
    ARRAY_EACH (entry, catalog->entries) {
        ARRAY_PUSH(last_read->entries, (CatalogEntry){.location = text_copy(entry->location), .stamp = entry->stamp});
        copy_reading(&ARRAY_LAST(last_read->entries), entry);
    }
}

/* By content, which is as cheap to read as to look at. Running it is what costs, above all if it never ends. */
static uint64_t manifest_stamp(Package *package) {
    const PackageFile *file = package_find(package, "mod.lua");
    Bytes text = {0};
    Error ignored;
    bool read = file && file->size <= MANIFEST_MAX_BYTES && package_read(package, file, &text, &ignored);
    uint64_t stamp = read ? hash_bytes(text.items, text.count) ^ hash_bytes(package->root, strlen(package->root)) : 0;
    ARRAY_FREE(text);
    return stamp;
}

static void read_entry(CatalogEntry *entry) {
    PathFacts facts = path_facts(entry->location);
    bool is_file = facts.kind == PATH_FILE;
    if (is_file) entry->stamp = facts.stamp;
    if (reuse(entry)) return;
    Package package;
    Error error;
    bool ok = package_open(&package, entry->location, &error) && package_list(&package, "mod.lua", &error);
    if (ok && !is_file) entry->stamp = manifest_stamp(&package);
    if (!reuse(entry)) {
        if (ok) ok = package_manifest(&package, &entry->manifest, &error);
        else entry->manifest = manifest_implied(package.name);
        if (!ok) entry->read_problem = text_copy(error.text);
    }
    package_close(&package);
}

static void add_entry(Catalog *catalog, char *location, bool installed) {
    CatalogEntry entry = {.location = location, .installed = installed};
    read_entry(&entry);
    ARRAY_PUSH(catalog->entries, entry);
}

/* A zip may have any name, but notes and pictures beside the mods are not broken mods. */
static bool may_be_a_mod(const char *path) {
    PathKind kind = path_kind(path);
    const char *extension = strrchr(path_last_name(path), '.');
    if (kind != PATH_FILE || (extension && text_alike(extension, ".zip"))) return kind != PATH_OTHER;
    return file_is_an_archive(path);
}

static void add_folder(Catalog *catalog, const char *parent, bool installed) {
    char *path = text_format("%s/mods", parent);
    Listing *folder = listing_open(path, &(Error){0});
    for (const char *name; (name = listing_next(folder));) {
        char *location = text_format("%s/%s", path, name);
        if (!name_is_ignored(name) && may_be_a_mod(location)) add_entry(catalog, location, installed);
        else free(location);
    }
    listing_close(folder);
    free(path);
}

/* Among entries with one id, the lowest is the one meant. A slip in an installed copy's manifest must be reported,
 * not answered with the bundled mod; but a stray folder that merely has the name must not get in the way. */
static int precedence(const CatalogEntry *entry) {
    if (mod_id_is_built_in(entry->manifest.id)) return entry->installed;
    if (entry->read_problem && !entry->manifest.written) return 4;
    return 2 * !entry->installed + (entry->read_problem != NULL);
}

static int in_order(const void *first, const void *second) {
    const CatalogEntry *a = first, *b = second;
    int order = strcmp(a->manifest.id, b->manifest.id);
    if (!order) order = precedence(a) - precedence(b);
    return order ? order : strcmp(a->location, b->location);
}

static void note_repeat(CatalogEntry *entry, const CatalogEntry *a, const CatalogEntry *b) {
    if (!entry->problem) entry->problem = text_format(REPEATED_ID, entry->manifest.id, a->location, b->location);
}

static void settle_duplicates(Catalog *catalog) {
    CatalogEntry *first = NULL;
    ARRAY_EACH (entry, catalog->entries) {
        if (entry->read_problem) entry->problem = text_copy(entry->read_problem);
        entry->shadowed = first && text_equal(first->manifest.id, entry->manifest.id);
        if (!entry->shadowed) {
            first = entry;
        } else if (!paths_are_one(first->location, entry->location)) {
            if (entry->installed) note_repeat(entry, first, entry);
            if (!entry->read_problem && precedence(first) == precedence(entry)) note_repeat(first, first, entry);
        }
    }
}

Catalog *catalog_read(const ModPlaces *places) {
    Catalog *catalog = NEW(Catalog);
    add_entry(catalog, built_in_location(places, MOD_LIBRARY), false);
    add_entry(catalog, built_in_location(places, MOD_DEFAULT_GAME), false);
    add_folder(catalog, places->data, false);
    if (places->home && !paths_are_one(places->home, places->data)) add_folder(catalog, places->home, true);
    remember(catalog);
    qsort(catalog->entries.items, catalog->entries.count, sizeof(CatalogEntry), in_order);
    settle_duplicates(catalog);
    return catalog;
}

void catalog_destroy(Catalog *catalog) {
    if (!catalog) return;
    ARRAY_EACH (entry, catalog->entries) {
        manifest_free(&entry->manifest);
        free(entry->location);
        free(entry->problem);
        free(entry->read_problem);
    }
    ARRAY_FREE(catalog->entries);
    free(catalog);
}

const CatalogEntry *catalog_find(const Catalog *catalog, const char *id) {
    ARRAY_EACH (entry, catalog->entries)
        if (text_equal(entry->manifest.id, id)) return entry;
    return NULL;
}

static const Catalog *catalog_of(ModFinder *finder) {
    if (!finder->catalog) finder->catalog = catalog_read(finder->places);
    return finder->catalog;
}

bool mod_name_is_path(const char *name) { return strchr(name, '/') != NULL; }

char *mod_name_from_word(const ModPlaces *places, const char *word) {
    if (mod_name_is_path(word) || path_kind(word) == PATH_MISSING) return text_copy(word);
    Package package;
    Error ignored;
    package_open(&package, word, &ignored);
    Catalog *catalog = package.root ? NULL : catalog_read(places);
    bool is_id = catalog && catalog_find(catalog, word);
    catalog_destroy(catalog);
    package_close(&package);
    return text_format("%s%s", is_id ? "" : "./", word);
}

char *mod_locate(ModFinder *finder, const char *id, const char **problem) {
    *problem = NULL;
    if (mod_id_is_built_in(id)) return built_in_location(finder->places, id);
    const CatalogEntry *entry = catalog_find(catalog_of(finder), id);
    if (!entry) return NULL;
    *problem = entry->problem;
    return text_copy(entry->location);
}

const char *mod_suggest(ModFinder *finder, Suggestion *nearest) {
    const Catalog *catalog = catalog_of(finder);
    ARRAY_EACH (entry, catalog->entries) suggestion_offer(nearest, entry->manifest.id);
    return suggestion_text(nearest);
}

bool mod_unknown(ModFinder *finder, const char *name, Error *error) {
    Suggestion nearest = {.wrong = name};
    const Catalog *catalog = catalog_of(finder);
    ARRAY_EACH (entry, catalog->entries)
        if (text_equal(path_last_name(entry->location), name)) nearest.wrong = entry->manifest.id;
    return error_set(error, "'%s' is not a folder, a zip or the id of a bundled or installed mod%s", name,
                     mod_suggest(finder, &nearest));
}

Mod *mod_open_named(const ModPlaces *places, const char *name, Error *error) {
    ModFinder finder = {.places = places};
    const char *problem = NULL;
    char *location = mod_name_is_path(name) ? text_copy(name) : mod_locate(&finder, name, &problem);
    Mod *mod = NULL;
    if (!location) mod_unknown(&finder, name, error);
    else if (problem) error_set(error, "%s", problem);
    else mod = mod_open(location, NULL, error);
    free(location);
    catalog_destroy(finder.catalog);
    return mod;
}
