#include "stage/notices.h"

#include "base/text.h"
#include "sim/world.h"

static void take_out(Notices *notices, Notice *notice) {
    notices->count--;
    memmove(notice, notice + 1, (notices->items + notices->count - notice) * sizeof *notice);
}

/* A name has a limit of its own, so that a flood of one sort does not push out the others. */
void notices_add(Notices *notices, const Notice *notice) {
    Notice *oldest_alike = NULL;
    int alike = 0;
    ARRAY_EACH (other, *notices)
        if (text_equal(other->name, notice->name) && !alike++) oldest_alike = other;
    if (alike == NOTICES_MAX_OF_A_NAME) take_out(notices, oldest_alike);
    else if (notices->count == NOTICES_MAX) take_out(notices, notices->items);
    ARRAY_PUSH(*notices, *notice);
}

void notices_step(Notices *notices) {
    size_t kept = 0;
    ARRAY_EACH (notice, *notices) {
        notice->ticks++;
        if (notice_age(notice, 0) < notice->seconds) notices->items[kept++] = *notice;
    }
    notices->count = kept;
}

double notice_age(const Notice *notice, double fraction) {
    return fmax(notice->ticks - 1 + fraction, 0) / TICKS_PER_SECOND;
}
