#include "cli/page.h"

#include "base/text.h"
#include "os/files.h"

#define TITLE "<title>"
#define LAUNCH "<script type=\"application/json\" id=\"launch\">"

enum { MOST_PAGE_BYTES = 16 << 20 };

char *page_find(const char *data_folder) {
    const char *const places[] = {"index.html", "build-web/index.html"}; /* In an install, and in a checkout. */
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *path = text_format("%s/%s", data_folder, places[i]);
        if (path_kind(path) == PATH_FILE) return path;
        free(path);
    }
    return NULL;
}

static void put_title(Bytes *out, const char *title) {
    for (; *title; title++) {
        const char *entity = *title == '&' ? "&amp;" : *title == '<' ? "&lt;" : *title == '>' ? "&gt;" : NULL;
        bytes_put(out, entity ? entity : title, entity ? strlen(entity) : 1);
    }
}

static void put_launch(Bytes *out, const char *json) {
    for (const char *bracket; (bracket = strchr(json, '<')); json = bracket + 1) {
        bytes_put(out, json, bracket - json);
        bytes_printf(out, "\\u003c");
    }
    bytes_put(out, json, strlen(json));
}

bool page_fill(const char *path, const char *title, const char *launch_json, Bytes *out, Error *error) {
    Bytes plain = {0};
    bool ok = file_read(path, MOST_PAGE_BYTES, &plain, error);
    const char *page = bytes_text(&plain), *end = page + plain.count;
    const char *name = strstr(page, TITLE "Rubble</title>"), *null = name ? strstr(name, LAUNCH "null</script>") : NULL;
    if (ok && null) {
        name += strlen(TITLE);
        null += strlen(LAUNCH);
        const char *between = name + strlen("Rubble"), *rest = null + strlen("null");
        bytes_put(out, page, name - page);
        put_title(out, title);
        bytes_put(out, between, null - between);
        put_launch(out, launch_json);
        bytes_put(out, rest, end - rest);
    } else if (ok) {
        ok = error_set(error, "%s: is not the page that `./dev web` builds; build it again", path);
    }
    ARRAY_FREE(plain);
    return ok;
}

bool page_is_export(const char *content) {
    return text_starts_with(content, "<!") && strstr(content, LAUNCH "{\"version\":");
}
