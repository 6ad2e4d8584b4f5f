#include <stdio.h>

#include "cli/commands.h"
#include "mods/catalog.h"

static const char *kind_of(const CatalogEntry *entry) { return entry->manifest.is_game ? "game" : "mod"; }

static const char *source_of(const CatalogEntry *entry) { return entry->installed ? "installed" : "bundled"; }

static void put_field(Bytes *json, const char *name, const char *text) {
    bytes_printf(json, ",\"%s\":", name);
    if (text) bytes_put_json(json, text);
    else bytes_printf(json, "null");
}

static void put_requirements(Bytes *json, const char *name, const Requirements *list) {
    bytes_printf(json, ",\"%s\":[", name);
    ARRAY_EACH (requirement, *list) {
        if (requirement != list->items) bytes_put_u8(json, ',');
        bytes_put_json(json, requirement->text);
    }
    bytes_put_u8(json, ']');
}

static void put_entry(Bytes *json, const CatalogEntry *entry) {
    const Manifest *manifest = &entry->manifest;
    bytes_printf(json, "{\"id\":");
    bytes_put_json(json, manifest->id);
    put_field(json, "name", manifest->name);
    put_field(json, "version", manifest->version);
    put_field(json, "kind", kind_of(entry));
    put_field(json, "description", manifest->description);
    put_field(json, "author", manifest->author);
    put_requirements(json, "depends", &manifest->depends);
    put_requirements(json, "optional", &manifest->optional);
    put_requirements(json, "conflicts", &manifest->conflicts);
    put_field(json, "source", source_of(entry));
    put_field(json, "location", entry->location);
    put_field(json, "problem", entry->problem);
    bytes_printf(json, ",\"shadowed\":%s}", entry->shadowed ? "true" : "false");
}

static void print_json(const Catalog *catalog) {
    Bytes json = {0};
    ARRAY_EACH (entry, catalog->entries) {
        if (json.count) bytes_put_u8(&json, ',');
        put_entry(&json, entry);
    }
    printf("[%s]\n", bytes_text(&json));
    ARRAY_FREE(json);
}

static int letters_in(const char *text) {
    int count = 0;
    for (const char *end = text + strlen(text); text < end; count++) utf8_next(&text, end);
    return count;
}

static void print_table(const Catalog *catalog) {
    int id_width = 0, version_width = 0;
    ARRAY_EACH (entry, catalog->entries) {
        id_width = MAX_OF(id_width, letters_in(entry->manifest.id));
        version_width = MAX_OF(version_width, MIN_OF(letters_in(entry->manifest.version), 16));
    }
    ARRAY_EACH (entry, catalog->entries) {
        const Manifest *manifest = &entry->manifest;
        say("%s%*s  %-*s  %-4s  %-9s  %s%s%s", manifest->id, id_width - letters_in(manifest->id), "", version_width,
            manifest->version, kind_of(entry), source_of(entry), manifest->name, *manifest->description ? ": " : "",
            manifest->description);
        if (entry->problem) say("%*s  Cannot load: %s", id_width, "", entry->problem);
        else if (entry->shadowed) say("%*s  Not used: the id means the copy above", id_width, "");
    }
}

int command_list(const Options *options) {
    Catalog *catalog = catalog_read(&options->places);
    catalog_check(catalog, &options->places);
    (options->json ? print_json : print_table)(catalog);
    catalog_destroy(catalog);
    return STATUS_DONE;
}
