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

/* Memory over a run, in megabytes allocated. Snapshots are left out, since they follow the size of the game. */
typedef struct {
    double first_rest, highest_rest; /* A second into a new game. The first comes before the run. */
    double floor[10];                /* The least in each tenth of the run, for a leak that ends with its game. */
} MemoryLog;
void memory_note(MemoryLog *log, Play *play, uint64_t done, uint64_t total);
void memory_note_rest(MemoryLog *log, Session *session, const TextList *mods); /* It begins a game of its own. */
bool memory_report(const MemoryLog *log); /* Prints the last cells of a table's row. False if it grew. */
