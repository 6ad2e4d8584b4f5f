#include "stage/slow_motion.h"

#include "base/maths.h"

/* How far the game has fallen behind the clock. Its speed rises as a cube, so it lingers and then catches up. */
static double time_lost(const SlowMotion *motion) {
    double done = motion->seconds > 0 ? clamp((motion->elapsed - motion->hold) / motion->seconds, 0, 1) : 0;
    double slowed = (1 - motion->speed) * motion->seconds * (done - done * done * done * done / 4);
    return fmin(motion->elapsed, motion->hold) + slowed;
}

double slow_motion_pass(SlowMotion *motion, double seconds, double share) {
    if (share <= 0 || motion->elapsed >= motion->hold + motion->seconds) {
        *motion = (SlowMotion){0};
        return seconds;
    }
    double before = time_lost(motion);
    motion->elapsed += seconds / share;
    return fmax(seconds - (time_lost(motion) - before) * share, 0);
}
