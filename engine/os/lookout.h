/* The system's word that files have changed, which spares looking at them all. */
#pragma once

#include <stdbool.h>

typedef struct Lookout Lookout;

typedef enum {
    NEWS_NONE,
    NEWS_UNLIKELY, /* None has come, but some drives, such as those on a network, never give any. */
    NEWS_POSSIBLE  /* Always, if the system cannot watch all that it was asked to. */
} News;

Lookout *lookout_create(bool (*is_ignored)(const char *name));
void lookout_destroy(Lookout *lookout);
/* Each folder of a tree, from the top, before it is listed. It may be one that was added before. */
void lookout_add(Lookout *lookout, const char *folder, bool is_top);
News lookout_take_news(Lookout *lookout); /* Since the last call. */
