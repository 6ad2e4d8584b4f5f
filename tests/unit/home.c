#include "home.h"

#include "base/text.h"
#include "os/temporaries.h"

static char *outside, *folder;
static Bytes content;

int home_enter(void **unused) {
    (void)unused;
    enum { TRIES = 100 }; /* A test that crashed leaves its folder, and process numbers come round again. */
    outside = temporary_folder();
    for (int i = 0; i < TRIES; i++) {
        folder = text_format("%s/rubble-test-%ld-%d", outside, process_number(), i);
        if (folder_create_new(folder, &(Error){0})) return !enter_folder(folder);
        free(folder);
    }
    return -1;
}

int home_leave(void **unused) {
    (void)unused;
    bool left = enter_folder(outside); /* First, since Windows will not remove a working folder. */
    path_remove_all(folder);
    int status = !left || path_is_taken(folder);
    free(folder);
    free(outside);
    ARRAY_FREE(content);
    return status;
}

void put_bytes(const char *path, const void *data, size_t size) {
    Error error;
    if (!file_create(path, data, size, &error)) fail_msg("%s", error.text);
}

void put_file(const char *path, const char *text) { put_bytes(path, text, strlen(text)); }

const char *file_text(const char *path) {
    Error error;
    if (!file_read(path, SIZE_MAX, &content, &error)) fail_msg("%s", error.text);
    return bytes_text(&content);
}

static int by_name(const void *a, const void *b) { return strcmp(*(char *const *)a, *(char *const *)b); }

const char *names_in(const char *path) {
    Error error;
    Listing *listing = listing_open(path, &error);
    if (!listing) fail_msg("%s", error.text);
    TextList names = {0};
    for (const char *name; (name = listing_next(listing));) ARRAY_PUSH(names, text_copy(name));
    listing_close(listing);
    if (names.count) qsort(names.items, names.count, sizeof *names.items, by_name);
    content.count = 0;
    ARRAY_EACH (name, names) bytes_printf(&content, "%s%s", content.count ? " " : "", *name);
    text_list_free(&names);
    return bytes_text(&content);
}

void send_sound_to(const char *path, bool failing) {
    set_variable("SDL_AUDIODRIVER", "disk");
    set_variable("SDL_DISKAUDIOFILE", path);
    prepare_sound_file(path, failing);
}
