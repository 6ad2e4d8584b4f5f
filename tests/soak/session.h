/* A game played as a window plays it, with history, effects and drawing. Any failure or warning ends the program. */
#pragma once

#include "gfx/renderer.h"
#include "play/play.h"

typedef struct {
    Play *play;
    Input input;
    Rng random;
    uint64_t ticks; /* In all its games. */
    DrawList *list;
    Renderer *renderer;
} Session;

extern Error run_place; /* Which run and game this is, for the message of `require`. */
void require(bool truth, const char *what);
Play *strict_play(bool live);
uint64_t hash_of(Play *play);

Session session_open(bool autopilot); /* Without the autopilot, it mashes the keys. */
void session_close(Session *session);
void session_tick(Session *session);

/* Samples memory over a run. Its floor in a tenth of the run rises with a leak, and not with a busy moment. */
typedef struct {
    double floor[10]; /* Megabytes allocated, less the snapshots, which follow the size of the game up to a cap. */
} MemoryLog;
void memory_note(MemoryLog *log, Play *play, uint64_t done, uint64_t total);
bool memory_report(const MemoryLog *log); /* Prints the last cells of a table's row. False if it grew. */
