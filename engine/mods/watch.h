/* Notices that files have changed and settled, however an editor saves them. */
#pragma once

#include "base/text.h"

#define WATCH_INTERVAL 0.1 /* Seconds between polls. */
#define WATCH_PATIENCE 3.0 /* Seconds that a report waits for a file that an editor holds. Its release is one more. */

typedef struct Watch Watch;

Watch *watch_create(void);
void watch_destroy(Watch *watch);
/* Folders (with all below them) or files; they need not exist. Places that were already watched keep their history. */
void watch_set_places(Watch *watch, const TextList *places);
/* Asks for news if WATCH_INTERVAL has passed since it last did. True once for each change, when two polls in a row
 * agree: a file being saved is briefly empty or absent. */
bool watch_poll(Watch *watch, double now);
void watch_hurry(Watch *watch); /* Takes a look now, which the next poll need only agree with. */
/* Looks again at once. After reading the files, false means that a save came between: drop what was read, and
 * watch_poll will report again. */
bool watch_still_settled(Watch *watch);
