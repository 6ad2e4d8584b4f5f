#include "audio/music/sequencer.h"

#include "audio/voice.h"

enum { SLOT_COUNT = SEQUENCER_MAX_NOTES + 16 }; /* The rest are for notes that are fading out. */
#define GLIDE (AUDIO_BLOCK / (0.08f * AUDIO_RATE))
#define ECHO_BRIGHTNESS 0.35f /* Each repeat is duller than the last, so that it stays behind the notes. */
#define HAIR 1e-6             /* Beats. Sums of thirds do not quite meet. */

typedef struct {
    bool in;
    float level;
    double lap;  /* The beat at which the pattern last began. */
    size_t next; /* The note that is due next. */
} Part;

typedef struct {
    const Layer *layer; /* NULL when it is free. */
    Sounding note;
} Slot;

struct Sequencer {
    const Track *track;
    double first_beat, beats_in_block, last_beat;
    uint64_t blocks;
    Rng random;
    Part parts[TRACK_MAX_LAYERS];
    Slot slots[SLOT_COUNT];

    size_t echo_frames, echo_at;
    float echo_dulled;
    float echo[]; /* Left and right in turn. */
};

#define EACH_SLOT(slot, sequencer)                                                                                     \
    for (Slot * (slot) = (sequencer)->slots; (slot) < (sequencer)->slots + SLOT_COUNT; (slot)++)

Sequencer *sequencer_create(const Track *track, double seconds) {
    size_t echo_frames = (size_t)(track->echo_beats * 60 / track->bpm * AUDIO_RATE);
    Sequencer *sequencer = mem_zeroed(1, sizeof *sequencer + 2 * echo_frames * sizeof(float));
    sequencer->track = track;
    sequencer->first_beat = seconds * track->bpm / 60;
    sequencer->beats_in_block = track->bpm / 60 * AUDIO_BLOCK / AUDIO_RATE;
    sequencer->last_beat = track->loops ? INFINITY : track->chords.length;
    sequencer->echo_frames = echo_frames;
    for (int i = 0; i < track->layer_count; i++) {
        const Pattern *pattern = &track->layers[i].pattern;
        Part *part = &sequencer->parts[i];
        part->lap = floor(sequencer->first_beat / pattern->length) * pattern->length;
        part->next = pattern_first_from(pattern, sequencer->first_beat - part->lap);
        sequencer->last_beat = fmax(sequencer->last_beat, pattern->length);
    }
    return sequencer;
}

static bool is_held(const Slot *slot) {
    return slot->layer->instrument.sustain > 0 && sounding_age(&slot->note) < slot->note.held_for;
}

static bool is_missed_less(const Slot *slot, const Slot *other) {
    return is_held(slot) != is_held(other) ? is_held(other) : slot->note.blocks > other->note.blocks;
}

/* NULL when every slot is still fading out. */
static Slot *make_room(Sequencer *sequencer) {
    Slot *vacant = NULL, *least = NULL;
    int sounding = 0;
    EACH_SLOT(slot, sequencer) {
        if (!slot->layer) vacant = slot;
        if (!slot->layer || slot->note.hurried) continue;
        sounding++;
        if (!least || is_missed_less(slot, least)) least = slot;
    }
    if (vacant && least && sounding >= SEQUENCER_MAX_NOTES) least->note.hurried = true;
    return vacant;
}

/* NULL during a rest. */
static const Note *chord_at(const Pattern *chords, double beat) {
    beat = fmod(beat + HAIR, chords->length);
    size_t next = pattern_first_from(chords, beat);
    const Note *chord = next ? &chords->notes.items[next - 1] : NULL;
    return chord && beat < chord->start + chord->length ? chord : NULL;
}

/* Past its last note a chord begins again, in the first octave that is above them all. */
static int pitch_of_degree(const Note *chord, int degree) {
    int octaves = 1 + MAX_OF(chord->pitches[chord->count - 1] - chord->pitches[0], 0) / 12;
    return chord->pitches[degree % chord->count] + 12 * octaves * (degree / chord->count);
}

static int find_pitches(const Track *track, const Layer *layer, const Note *note, double beat, float *pitches) {
    if (note->kind == NOTE_HIT) {
        pitches[0] = layer->instrument.pitch;
        return 1;
    }
    const Note *chord = note->kind == NOTE_WRITTEN ? note : chord_at(&track->chords, beat);
    if (!chord) return 0;
    int count = note->kind == NOTE_DEGREE ? 1 : chord->count, shift = chord == note ? 0 : chord->shift;
    for (int i = 0; i < count; i++)
        pitches[i] = (float)(shift + pitch_of_degree(chord, note->kind == NOTE_DEGREE ? note->pitches[0] : i));
    return count;
}

/* A note that was due before `now` is held for what is left of it. */
static void start_note(Sequencer *sequencer, const Layer *layer, const Note *note, double lap, double now) {
    double beat = lap + note->start, end = fmin(beat + note->length * layer->instrument.gate, sequencer->last_beat);
    if (end <= fmax(beat, now)) return;
    float pitches[CHORD_MAX_NOTES];
    for (int i = 0, count = find_pitches(sequencer->track, layer, note, beat, pitches); i < count; i++) {
        Slot *slot = make_room(sequencer);
        if (!slot) return;
        *slot = (Slot){layer,
                       {.pitch = pitches[i] + (float)note->shift + layer->transpose,
                        .strength = (float)note->strength / 100,
                        .held_for = (float)((end - now) * 60 / sequencer->track->bpm),
                        .random = rng_seeded(rng_next(&sequencer->random))}};
    }
}

static void come_or_go(Sequencer *sequencer, const Layer *layer, Part *part, float level, double now) {
    if (part->in == (level > 0)) return;
    part->in = level > 0;
    if (!part->in) {
        EACH_SLOT(slot, sequencer)
        if (slot->layer == layer) slot->note.held_for = 0;
        return;
    }
    part->level = level;
    const Note *earlier = part->next ? &layer->pattern.notes.items[part->next - 1] : NULL;
    /* One that ends on this very beat would only be a blip. */
    bool lasts = earlier && part->lap + earlier->start + earlier->length > now + 2 * sequencer->beats_in_block;
    if (lasts && layer->instrument.sustain > 0) start_note(sequencer, layer, earlier, part->lap, now);
}

static void start_due_notes(Sequencer *sequencer, const Layer *layer, Part *part, double now, double until) {
    const Pattern *pattern = &layer->pattern;
    while (pattern->notes.count) {
        if (part->next == pattern->notes.count) {
            if (part->lap + pattern->length >= until) return;
            part->lap += pattern->length;
            part->next = 0;
        }
        const Note *note = &pattern->notes.items[part->next];
        if (part->lap + note->start >= until) return;
        if (part->in) start_note(sequencer, layer, note, part->lap, now);
        part->next++;
    }
}

static void add_layer(Sequencer *sequencer, const Layer *layer, float level, Block *out, float *to_echo) {
    Block own = {{0}, {0}};
    bool sounds = false;
    EACH_SLOT(slot, sequencer) {
        if (slot->layer != layer) continue;
        sounds = true;
        if (!sounding_add_block(&slot->note, &layer->instrument, layer->volume * level, &own)) slot->layer = NULL;
    }
    if (!sounds) return;
    Vec2 sides = pan_gains(layer->pan);
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        out->left[i] += own.left[i] * (float)sides.x;
        out->right[i] += own.right[i] * (float)sides.y;
        to_echo[i] += (own.left[i] + own.right[i]) * 0.4f * layer->echo;
    }
}

/* It goes from side to side. */
static void add_echo(Sequencer *sequencer, const float *in, Block *out) {
    float feedback = sequencer->track->echo_feedback;
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        float *frame = sequencer->echo + 2 * sequencer->echo_at, left = frame[0], right = frame[1];
        out->left[i] += left;
        out->right[i] += right;
        sequencer->echo_dulled += ECHO_BRIGHTNESS * (in[i] + right * feedback + INAUDIBLE - sequencer->echo_dulled);
        frame[0] = sequencer->echo_dulled;
        frame[1] = left * feedback;
        if (++sequencer->echo_at == sequencer->echo_frames) sequencer->echo_at = 0;
    }
}

void sequencer_add_block(Sequencer *sequencer, const float *levels, Block *out) {
    double now = sequencer->first_beat + (double)sequencer->blocks * sequencer->beats_in_block;
    double until = sequencer->first_beat + (double)(sequencer->blocks + 1) * sequencer->beats_in_block;
    bool on_beat = ceil(now) < until || !sequencer->blocks;
    float to_echo[AUDIO_BLOCK] = {0};
    sequencer->blocks++;
    for (int i = 0; i < sequencer->track->layer_count; i++) {
        const Layer *layer = &sequencer->track->layers[i];
        Part *part = &sequencer->parts[i];
        if (on_beat) come_or_go(sequencer, layer, part, levels[i], now);
        if (part->in && levels[i] > 0) part->level = glided(part->level, levels[i], GLIDE);
        start_due_notes(sequencer, layer, part, now, until);
        add_layer(sequencer, layer, part->level, out, to_echo);
    }
    add_echo(sequencer, to_echo, out);
}
