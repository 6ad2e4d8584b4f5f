#include "os/lookout.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

#include "base/memory.h"

struct Lookout {
    int events; /* A file descriptor, or -1. */
    bool is_blind;
    bool (*is_ignored)(const char *name);
};

Lookout *lookout_create(bool (*is_ignored)(const char *name)) {
    Lookout *lookout = NEW(Lookout);
    *lookout = (Lookout){.events = -1, .is_ignored = is_ignored};
    return lookout;
}

void lookout_destroy(Lookout *lookout) {
    if (lookout->events >= 0) close(lookout->events);
    free(lookout);
}

#ifdef __linux__
#include <sys/inotify.h>

void lookout_add(Lookout *lookout, const char *folder, bool is_top) {
    (void)is_top;
    const uint32_t changes = IN_MODIFY | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    if (lookout->events < 0) lookout->events = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (inotify_add_watch(lookout->events, folder, changes) < 0)
        lookout->is_blind |= errno != ENOENT && errno != EACCES;
}

News lookout_take_news(Lookout *lookout) {
    _Alignas(struct inotify_event) char events[16 * (sizeof(struct inotify_event) + NAME_MAX + 1)];
    bool has_news = lookout->is_blind;
    for (ssize_t size; lookout->events >= 0 && (size = read(lookout->events, events, sizeof events)) > 0;) {
        for (const char *next = events; next < events + size;) {
            const struct inotify_event *event = (const void *)next;
            has_news |= !event->len || !lookout->is_ignored(event->name);
            next += sizeof *event + event->len;
        }
    }
    return has_news ? NEWS_POSSIBLE : NEWS_UNLIKELY;
}
#else
void lookout_add(Lookout *lookout, const char *folder, bool is_top) {
    (void)folder;
    lookout->is_blind |= is_top;
}

News lookout_take_news(Lookout *lookout) { return lookout->is_blind ? NEWS_POSSIBLE : NEWS_UNLIKELY; }
#endif
