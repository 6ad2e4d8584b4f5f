#include "home.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "base/text.h"
#include "mods/paths.h"

static char *folder;
static Bytes content;

int home_enter(void **unused) {
    (void)unused;
    folder = text_format("%s/rubble-app-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int home_leave(void **unused) {
    (void)unused;
    int status = chdir("/") || nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    free(folder);
    ARRAY_FREE(content);
    return status;
}

void put_file(const char *path, const char *text) {
    Error error;
    if (!file_write_with_folders(path, text, strlen(text), &error)) fail_msg("%s", error.text);
}

const char *file_text(const char *path) {
    Error error;
    if (!file_read(path, SIZE_MAX, &content, &error)) fail_msg("%s", error.text);
    return bytes_text(&content);
}
