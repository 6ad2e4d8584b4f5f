/* Which bodies touch, how, and making them bounce. Exact for circles, simple polygons and masks, across seams too.
 *
 * To bound the work on a wrapping field, two bodies reach at most 8 fields toward each other, and a sweep is followed
 * for 16 crossings of the field. A sweep keeps the angle that the body ends with. */
#pragma once

#include "sim/world.h"

enum { WORLD_MAX_CONTACTS = 1 << 21 };

/* Only pairs of solid bodies where one has tag `a` and the other tag `b` are tested. Any number may be watched. */
void world_watch_pair(World *world, NameId a, NameId b);

/* A search gives up, as overflowed, once this says so: many intricate shapes in one place can take minutes. */
void world_watch_alarm(World *world, bool (*alarm)(const void *context), const void *context);

typedef struct {
    Slot a, b; /* a < b */
} Contact;
typedef struct {
    const Contact *items; /* Borrowed until the next call. A list, so that rules may kill and spawn as they read it. */
    size_t count;
    bool overflowed; /* Over WORLD_MAX_CONTACTS, or twice as many pairs that come close. The list is empty. */
} ContactList;
/* Call once after world_move. Contacts last until world_sweep. Each pair comes once: swept ones by time of impact, then
 * the rest by a, then b. */
ContactList world_find_contacts(World *world);

typedef struct {
    Vec2 point, normal; /* The normal has length 1 and points from a to b. */
    double depth;
} Hit;
/* Worked out on demand. It stays valid and finite even if the bodies were since moved, reshaped or killed. */
Hit world_contact_hit(World *world, size_t contact);
bool world_contact_is_first(const World *world, size_t contact); /* They were not in contact on the tick before. */

bool world_touching(World *world, Slot a, Slot b); /* As they stand now, whatever their tags and flags. */

/* Pushes two bodies apart by mass, then reflects their closing speed with the lower of their restitutions. Returns the
 * impulse: 0 if they do not touch or are already parting. Momentum is conserved unless one is fixed. A pair that met
 * in this tick's sweep goes back to where it met. */
double world_bounce(World *world, Slot a, Slot b);
