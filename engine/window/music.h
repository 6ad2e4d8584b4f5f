/* Which music a window wants: that of the game which is showing, or its title's. */
#pragma once

#include "user/session.h"

/* Starts zeroed. */
typedef struct {
    unsigned games; /* These two are as the last frame left them. */
    uint64_t tick;
    double audition_ends;
} MusicFollower;

/* Call once a frame, after its `ticks`. The wish borrows from the game. */
MusicWish music_follow(MusicFollower *follower, Session *session, bool running, int ticks, double now);
/* Lets a paused game's music be heard for a moment, so that its volume can be set by ear. */
void music_audition(MusicFollower *follower, double now);
