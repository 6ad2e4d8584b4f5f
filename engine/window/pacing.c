#include "window/pacing.h"

#include "sim/world.h"

int tick_clock_advance(TickClock *clock, double seconds, double speed) {
    clock->owed += clamp(seconds, 0, LONGEST_FRAME) * speed * TICKS_PER_SECOND;
    int ticks = (int)clock->owed;
    clock->owed -= ticks;
    return ticks;
}

void tick_clock_rest(TickClock *clock) { clock->owed = 1; }

double next_frame_time(double due, double now, double period) {
    return now - due > period ? now + period : due + period;
}

static const double SCALES[] = {1, 0.85, 0.7, 0.6, 0.5, 0.4};
enum { PATIENCE = 3, MOST_SETBACKS = 5, WINDOWS_TO_FORGIVE = 120 };
#define HEADROOM 0.8    /* Step up only if the larger picture should take less than this much of the budget. */
#define WORTHWHILE 0.95 /* Stepping down must bring the cost below this share, or the blur buys nothing. */

double resolution_scale(const Resolution *resolution) { return SCALES[resolution->level]; }

static void note_setback(Resolution *resolution) {
    resolution->setbacks = MIN_OF(resolution->setbacks + 1, MOST_SETBACKS);
    resolution->calm_windows = 0;
}

static void judge_window(Resolution *resolution, int lowest_level) {
    double cost = resolution->seconds / resolution->frames, cost_above = resolution->cost_above;
    bool slow = resolution->slow_frames * 2 > resolution->frames, just_raised = resolution->just_raised;
    bool roomy = resolution->roomy_frames * 10 >= resolution->frames * 9;
    resolution->cost_above = 0;
    resolution->just_raised = false;
    resolution->roomy_windows = roomy ? resolution->roomy_windows + 1 : 0;
    if (++resolution->calm_windows > WINDOWS_TO_FORGIVE) resolution->setbacks = 0;
    if (resolution->rest_windows) resolution->rest_windows--;

    if (slow && resolution->level < lowest_level && !resolution->rest_windows) {
        if (just_raised) note_setback(resolution);
        if (resolution->level == 0) resolution->cost_above = cost;
        else resolution->cost_above = cost_above;
        resolution->level++;
    } else if (slow && cost_above > 0 && cost > cost_above * WORTHWHILE) {
        note_setback(resolution);
        resolution->level = 0;
        resolution->rest_windows = 10 * PATIENCE << resolution->setbacks;
    } else if (resolution->level > 0 && resolution->roomy_windows >= PATIENCE << resolution->setbacks) {
        resolution->level--;
        resolution->roomy_windows = 0;
        resolution->just_raised = true;
    }
}

void resolution_note_frame(Resolution *resolution, double seconds, double budget, double least) {
    int lowest_level = COUNT_OF(SCALES) - 1;
    while (lowest_level && SCALES[lowest_level] < least) lowest_level--;
    resolution->level = MIN_OF(resolution->level, lowest_level);
    double growth = SCALES[MAX_OF(resolution->level - 1, 0)] / SCALES[resolution->level];
    resolution->frames++;
    resolution->seconds += seconds;
    resolution->slow_frames += seconds > budget;
    resolution->roomy_frames += seconds * growth * growth < budget * HEADROOM;
    bool hopeless = resolution->slow_frames * 2 > RESOLUTION_WINDOW;
    if (resolution->frames < RESOLUTION_WINDOW && !hopeless) return;
    judge_window(resolution, lowest_level);
    resolution->frames = resolution->slow_frames = resolution->roomy_frames = 0;
    resolution->seconds = 0;
}
