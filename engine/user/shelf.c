#include "user/shelf.h"

#include <limits.h>

#include "base/text.h"
#include "mods/paths.h"

/* Saves and replays end with a checksum of the rest. */
FileMark file_mark(const char *path) {
    PathFacts facts = path_facts(path);
    FILE *file = facts.kind == PATH_FILE ? file_open(path, false, &(Error){0}) : NULL;
    if (!file) return 0;
    uint64_t marks[2] = {facts.size};
    size_t size = (size_t)MIN_OF(facts.size, sizeof *marks);
    bool read = fseek(file, -(long)size, SEEK_END) == 0 && fread(&marks[1], 1, size, file) == size;
    fclose(file);
    return read ? hash_bytes(marks, sizeof marks) | 1 : 0;
}

static char *beside(const char *name, const char *other) {
    return text_format("%.*s%s", (int)(path_last_name(name) - name), name, other);
}

Lock *shelf_lock(const char *name, Error *error) {
    char *path = beside(name, ".lock");
    Lock *lock = NULL;
    if (folder_create_for(name, error)) {
        lock = lock_take(path, error);
        if (!lock) error_set(error, "%s: cannot write: %s", name, error->text);
    }
    free(path);
    return lock;
}

static char *older_path(const char *name, long number) {
    const char *last = path_last_name(name), *extension = strrchr(last, '.');
    return text_format("%.*solder/%.*s.%ld%s", (int)(last - name), name, (int)(extension - last), last, number,
                       extension);
}

/* Of a file in the folder of older ones; 0 unless it is of this shelf. */
static long number_of(const char *name, const char *file) {
    size_t stem = strrchr(name, '.') - path_last_name(name);
    long number = strlen(file) > stem ? strtol(file + stem + 1, NULL, 10) : 0;
    char *path = older_path(name, number);
    bool ours = number > 0 && number < INT_MAX - 1 && text_equal(path_last_name(path), file);
    free(path);
    return ours ? number : 0;
}

static void add_item(ShelfItems *items, char *path, long number) {
    ARRAY_PUSH(*items, (ShelfItem){path, file_mark(path), path_facts(path).written, number});
}

static int newest_first(const void *left, const void *right) {
    long a = ((const ShelfItem *)left)->number, b = ((const ShelfItem *)right)->number;
    return (a < b) - (a > b);
}

ShelfItems shelf_list(const char *name) {
    ShelfItems items = {0};
    if (path_kind(name) != PATH_MISSING) add_item(&items, text_copy(name), LONG_MAX);
    char *folder = beside(name, "older");
    Listing *listing = listing_open(folder, &(Error){0});
    for (const char *file; (file = listing_next(listing));) {
        long number = number_of(name, file);
        if (number) add_item(&items, older_path(name, number), number);
    }
    listing_close(listing);
    free(folder);
    if (items.count) qsort(items.items, items.count, sizeof *items.items, newest_first);
    return items;
}

void shelf_items_free(ShelfItems *items) {
    ARRAY_EACH (item, *items) free(item->path);
    ARRAY_FREE(*items);
}

const ShelfItem *shelf_find(const ShelfItems *items, FileMark mark) {
    ARRAY_EACH (item, *items)
        if (mark && item->mark == mark) return item;
    return NULL;
}

static void give_name_to_newest(const char *name) {
    ShelfItems items = shelf_list(name);
    if (items.count && items.items[0].number != LONG_MAX) path_move(items.items[0].path, name, &(Error){0});
    shelf_items_free(&items);
}

static bool free_the_name(const char *name, const ShelfItems *items, Error *error) {
    if (!items->count || items->items[0].number != LONG_MAX) return true;
    char *older = older_path(name, items->count > 1 ? items->items[1].number + 1 : 1);
    bool moved = folder_create_for(older, error) && path_move(name, older, error);
    free(older);
    return moved;
}

bool shelf_put(const char *name, FileMark *own, ShelfWriter *write, const void *content, Error *error) {
    file_sweep(name);
    ShelfItems items = shelf_list(name);
    const ShelfItem *old = shelf_find(&items, *own);
    bool in_place = old && old->number == LONG_MAX;
    bool ok = (in_place || free_the_name(name, &items, error)) && write(content, name, error);
    if (!ok) give_name_to_newest(name);
    if (ok && old && !in_place) path_remove(old->path);
    if (ok) *own = file_mark(name);
    shelf_items_free(&items);
    return ok;
}

void shelf_remove(const char *name, FileMark mark) {
    ShelfItems items = shelf_list(name);
    const ShelfItem *item = shelf_find(&items, mark);
    if (item && path_remove(item->path)) give_name_to_newest(name);
    shelf_items_free(&items);
}

void shelf_trim(const char *name, size_t most) {
    ShelfItems items = shelf_list(name);
    for (size_t i = most; i < items.count; i++) path_remove(items.items[i].path);
    shelf_items_free(&items);
}
