#include "stage/cues.h"

enum { MOST_POINTS = 1 << 20, MOST_PRINTED = CUES_MAX_PRINTED_MEGABYTES << 20 };

void cues_add(Cues *cues, const Cue *cue, const Vec2 *points) {
    if (!cues) return;
    bool full = cues->list.count >= CUES_MAX_EFFECTS || cues->points.count + cue->count > MOST_POINTS;
    if (full && cue->kind != CUE_TICK_END) return;
    ARRAY_PUSH(cues->list, *cue);
    ARRAY_LAST(cues->list).first = cues->points.count;
    for (size_t i = 0; i < cue->count; i++) ARRAY_PUSH(cues->points, points[i]);
}

void cues_add_notice(Cues *cues, uint64_t tick, const Notice *notice) {
    if (!cues || cues->notices.count >= CUES_MAX_NOTICES) return;
    ARRAY_PUSH(cues->list, (Cue){CUE_NOTICE, tick, .first = cues->notices.count});
    ARRAY_PUSH(cues->notices, *notice);
}

/* Lines in a row share a cue, so that only their size limits them. */
void cues_add_line(Cues *cues, uint64_t tick, const char *line, size_t size) {
    static const char CUT[] = "(more was printed at once than can be held, and is left out)";
    if (!cues || cues->lines.count > MOST_PRINTED) return;
    if (!cues->list.count || ARRAY_LAST(cues->list).kind != CUE_PRINT || ARRAY_LAST(cues->list).tick != tick)
        ARRAY_PUSH(cues->list, (Cue){CUE_PRINT, tick, .first = cues->lines.count});
    bytes_put_block(&cues->lines, line, size);
    if (cues->lines.count > MOST_PRINTED) bytes_put_block(&cues->lines, CUT, strlen(CUT));
    ARRAY_LAST(cues->list).count = cues->lines.count - ARRAY_LAST(cues->list).first;
}

static void print_lines(const Cues *cues, const Cue *cue, const Audience *audience) {
    for (Reader lines = reader_of(cues->lines.items + cue->first, cue->count); lines.left;) {
        Reader line = reader_block(&lines);
        audience->print(audience->context, (const char *)line.next, line.left);
    }
}

static void show(const Cues *cues, const Cue *cue, Stage *stage, bool steady) {
    if (cue->kind == CUE_BURST) particles_emit(stage->particles, cue->emitter, &cue->burst);
    if (cue->kind == CUE_SHATTER && cue->shatter.image) shards_add_image(&stage->shards, cue->shatter);
    if (cue->kind == CUE_SHATTER && cue->count)
        shards_add(&stage->shards, &cue->shatter, cues->points.items + cue->first, cue->count);
    if (cue->kind == CUE_SHAKE && !steady) stage_shake(stage, cue->shake);
    if (cue->kind == CUE_FLASH && !steady) stage_flash(stage, cue->flash.color, cue->flash.seconds);
    if (cue->kind == CUE_SLOW_MOTION && !steady) stage->slow_motion = cue->slow_motion;
    if (cue->kind == CUE_TICK_END) stage_step(stage, cue->field);
}

void cues_perform(Cues *cues, const Audience *audience) {
    if (!cues) return;
    ARRAY_EACH (cue, cues->list) {
        if (audience->stage && cue->tick >= audience->seen_from) show(cues, cue, audience->stage, audience->steady);
        if (cue->kind == CUE_NOTICE && audience->notices)
            notices_add(audience->notices, &cues->notices.items[cue->first]);
        if (cue->kind == CUE_TICK_END && audience->notices) notices_step(audience->notices);
        if (cue->kind == CUE_SOUND) speakers_play(audience->speakers, cue->sound, cue->playing);
        if (cue->kind == CUE_LOOP) speakers_loop(audience->speakers, cue->sound, cue->playing);
        if (cue->kind == CUE_TICK_END) speakers_end_tick(audience->speakers);
        if (cue->kind == CUE_PRINT && audience->print) print_lines(cues, cue, audience);
    }
    cues->list.count = cues->points.count = cues->notices.count = cues->lines.count = 0;
}

void cues_free(Cues *cues) {
    ARRAY_FREE(cues->list);
    ARRAY_FREE(cues->points);
    ARRAY_FREE(cues->notices);
    ARRAY_FREE(cues->lines);
}
