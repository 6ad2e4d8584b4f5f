/* What a game asks to have seen, heard or printed. It is not state, so whoever gets cues may show or drop them.
 * Playing a tick again gives the same cues in the same order, with the same stamp. */
#pragma once

#include "audio/speakers.h"
#include "base/bytes.h"
#include "stage/notices.h"
#include "stage/stage.h"

/* Between two performances. */
enum { CUES_MAX_EFFECTS = 100000, CUES_MAX_NOTICES = 1024, CUES_MAX_PRINTED_MEGABYTES = 64 };

typedef enum {
    CUE_SOUND,
    CUE_LOOP,
    CUE_BURST,
    CUE_SHATTER,
    CUE_SHAKE,
    CUE_FLASH,
    CUE_SLOW_MOTION,
    CUE_NOTICE,
    CUE_PRINT,
    CUE_TICK_END
} CueKind;

/* It points into the game that gave it, so perform it before that is destroyed. */
typedef struct {
    CueKind kind;
    uint64_t tick;
    size_t first, count; /* Its share of the list's `points`, `notices` or `lines`. */
    union {
        struct {
            const Sound *sound;
            Playing playing;
        };
        struct {
            const Emitter *emitter;
            Burst burst;
        };
        Shatter shatter;
        double shake;
        Flash flash;
        SlowMotion slow_motion;
        Field field; /* At the end of a tick. */
    };
} Cue;

/* A zeroed list is empty. */
typedef struct {
    ARRAY(Cue) list;
    ARRAY(Vec2) points;
    Notices notices;
    Bytes lines; /* A block for each. */
} Cues;

/* With a NULL list, these drop the cue. */
void cues_add(Cues *cues, const Cue *cue, const Vec2 *points);
void cues_add_notice(Cues *cues, uint64_t tick, const Notice *notice);
void cues_add_line(Cues *cues, uint64_t tick, const char *line, size_t size);

/* Who gets cues. Whatever is left NULL is dropped. */
typedef struct {
    Stage *stage;
    uint64_t seen_from; /* Earlier ticks leave the stage alone. */
    bool steady;        /* No shake, flash or slow motion. */
    Notices *notices;
    Speakers *speakers;
    void (*print)(void *context, const char *line, size_t size);
    void *context;
} Audience;

void cues_perform(Cues *cues, const Audience *audience); /* And empties the list. Accepts a NULL list. */
void cues_free(Cues *cues);
