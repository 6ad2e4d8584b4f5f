#include "home.h"

#include <stdio.h>
#include <unistd.h>

#include "base/text.h"

static char *folder;
static Bytes content;

int home_enter(void **unused) {
    (void)unused;
    folder = text_format("%s/rubble-app-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int home_leave(void **unused) {
    (void)unused;
    path_remove_all(folder);
    int status = chdir("/") || path_is_taken(folder);
    free(folder);
    ARRAY_FREE(content);
    return status;
}

void put_file(const char *path, const char *text) {
    Error error;
    if (!file_create(path, text, strlen(text), &error)) fail_msg("%s", error.text);
}

const char *file_text(const char *path) {
    Error error;
    if (!file_read(path, SIZE_MAX, &content, &error)) fail_msg("%s", error.text);
    return bytes_text(&content);
}
