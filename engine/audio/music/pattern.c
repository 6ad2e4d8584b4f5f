#include "audio/music/pattern.h"

#include <string.h>

#include "base/text.h"

enum { MOST_STEPS_IN_A_BEAT = 32, MOST_NESTING = 3, LONGEST_BAR = 4096 /* Bytes. */, MOST_QUOTED = 60 };
enum { SOFT = 50, PLAIN = 100, ACCENTED = 135 };

/* Each note is a digit of semitones above the root, with letters from 10 up. */
static const struct {
    const char *name, *notes;
} CHORDS[] = {{"maj", "047"},    {"m", "037"},    {"5", "07"},       {"dim", "036"},   {"aug", "048"},
              {"sus2", "027"},   {"sus4", "057"}, {"6", "0479"},     {"m6", "0379"},   {"7", "047a"},
              {"maj7", "047b"},  {"m7", "037a"},  {"dim7", "0369"},  {"m7b5", "036a"}, {"add9", "047e"},
              {"madd9", "037e"}, {"9", "047ae"},  {"maj9", "047be"}, {"m9", "037ae"}};

typedef struct {
    const char *start, *end;
} Span;
#define QUOTED(span) (int)MIN_OF((span).end - (span).start, MOST_QUOTED), (span).start /* For "%.*s". */

typedef struct {
    PatternReader *reader;
    int shift;
    Error *error;
} Reading;

static bool is_one_of(char character, const char *set) { return character && strchr(set, character); }
static bool is_space(char character) { return is_one_of(character, " \t\r"); }
static bool is_single(char character) { return is_one_of(character, ".-xXo*123456789"); }

static Span trimmed(Span span) {
    while (span.start < span.end && is_space(*span.start)) span.start++;
    while (span.start < span.end && is_space(span.end[-1])) span.end--;
    return span;
}

/* Takes the next step from the front of `rest`. It is empty at the end. */
static Span take_step(Span *rest) {
    *rest = trimmed(*rest);
    const char *start = rest->start, *end = start + (start < rest->end);
    if (start == end) return *rest;
    if (*start == '(') {
        for (int open = 1; open && end < rest->end; end++) open += (*end == '(') - (*end == ')');
    } else if (is_single(*start)) {
        end += end < rest->end && is_one_of(*end, "!?");
    } else {
        while (end < rest->end && !is_one_of(*end, " \t\r.-()")) end++;
    }
    rest->start = end;
    return (Span){start, end};
}

static int count_steps(Span span) {
    int count = 0;
    while (take_step(&span).end != span.end) count++;
    return count + 1;
}

/* Such as "c4", "f#3" or "Bb2", from the front of `rest`. Returns -1 for anything else. */
static int take_pitch(Span *rest) {
    static const int FROM_C[] = {9, 11, 0, 2, 4, 5, 7};
    const char *next = rest->start;
    if (rest->end - next < 2 || !is_one_of(*next, "abcdefgABCDEFG")) return -1;
    int pitch = FROM_C[(*next++ | ' ') - 'a'];
    if (is_one_of(*next, "#b")) pitch += *next++ == '#' ? 1 : -1;
    if (next == rest->end || !is_one_of(*next, "012345678")) return -1;
    rest->start = next + 1;
    return pitch + 12 * (*next - '0' + 1);
}

static bool read_chord_name(Span name, Note *note, Error *error) {
    char wanted[MOST_QUOTED + 1], known[256] = "";
    snprintf(wanted, sizeof wanted, "%.*s", QUOTED(name));
    for (size_t i = 0; i < COUNT_OF(CHORDS); i++) {
        if (!text_equal(CHORDS[i].name, wanted)) continue;
        for (const char *digit = CHORDS[i].notes + 1; *digit; digit++)
            note->pitches[note->count++] =
                (uint8_t)(note->pitches[0] + (*digit < 'a' ? *digit - '0' : *digit - 'a' + 10));
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(CHORDS); i++)
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", i ? ", " : "", CHORDS[i].name);
    return error_set(error, "there is no chord '%s'; there are %s", wanted, known);
}

static bool read_pitches(Span step, Note *note, Error *error) {
    Span rest = step;
    for (int pitch; (pitch = take_pitch(&rest)) >= 0; rest.start++) {
        if (note->count == CHORD_MAX_NOTES) return error_set(error, "a chord may have %d notes", CHORD_MAX_NOTES);
        note->pitches[note->count++] = (uint8_t)pitch;
        if (rest.start == rest.end) return true;
        if (*rest.start == ':' && note->count == 1)
            return read_chord_name((Span){rest.start + 1, rest.end}, note, error);
        if (*rest.start != '+') break;
    }
    return error_set(error,
                     "'%.*s' is not a step; write a note with its octave (c4, f#3, bb2), a chord (a3:m, c4+g4), "
                     "a hit (x), a rest (.) or a tie (-)",
                     QUOTED(step));
}

static bool read_note(const Reading *reading, Span step, Note *note) {
    if (step.end - step.start > 1 && is_one_of(step.end[-1], "!?"))
        note->strength = *--step.end == '!' ? ACCENTED : SOFT;
    char sign = *step.start;
    if (!is_single(sign)) return read_pitches(step, note, reading->error);
    if (reading->reader->use == PATTERN_OF_CHORDS)
        return error_set(reading->error, "'%c' is not a chord; write one such as a3:m", sign);
    note->kind = sign == '*' ? NOTE_CHORD : is_one_of(sign, "xXo") ? NOTE_HIT : NOTE_DEGREE;
    if (note->kind == NOTE_DEGREE) note->pitches[0] = (uint8_t)(sign - '1');
    if (sign == 'X' || sign == 'o') note->strength = sign == 'X' ? ACCENTED : SOFT;
    if (note->kind == NOTE_HIT || reading->reader->use == PATTERN_OVER_CHORDS) return true;
    return error_set(reading->error, "'%c' plays from the track's 'chords', and it has none", sign);
}

static bool read_step(const Reading *reading, Span step, double start, double length) {
    PatternReader *reader = reading->reader;
    Pattern *pattern = reader->pattern;
    if (is_one_of(*step.start, ".-")) {
        if (step.end - step.start > 1) return error_set(reading->error, "only a note can take '%c'", step.end[-1]);
        if (*step.start == '-' && start == 0) return error_set(reading->error, "'-' has no note before it to hold");
        reader->can_tie &= *step.start == '-';
        if (reader->can_tie)
            ARRAY_LAST(pattern->notes).length = (float)(start + length - ARRAY_LAST(pattern->notes).start);
        return true;
    }
    Note note = {start, (float)length, .strength = PLAIN, .shift = (int8_t)reading->shift};
    if (!read_note(reading, step, &note)) return false;
    if (pattern->notes.count == PATTERN_MAX_NOTES)
        return error_set(reading->error, "too many notes; the limit for a pattern is %d", PATTERN_MAX_NOTES);
    ARRAY_PUSH(pattern->notes, note);
    reader->can_tie = true;
    return true;
}

/* The steps share the time equally. */
static bool read_steps(const Reading *reading, Span steps, double start, double length) {
    int count = count_steps(steps);
    if (count > length * MOST_STEPS_IN_A_BEAT + 1e-9)
        return error_set(reading->error, "its steps are too short; a beat may have %d", MOST_STEPS_IN_A_BEAT);
    for (int i = 0; i < count; i++) {
        Span step = take_step(&steps);
        double from = start + length * i / count;
        if (step.start == step.end) return error_set(reading->error, "'()' holds no steps");
        bool ok = *step.start == '('
                      ? read_steps(reading, trimmed((Span){step.start + 1, step.end - 1}), from, length / count)
                      : read_step(reading, step, from, length / count);
        if (!ok) return false;
    }
    return true;
}

static bool check_brackets(Span bar, Error *error) {
    int open = 0;
    for (const char *next = bar.start; next < bar.end; next++) {
        open += (*next == '(') - (*next == ')');
        if (open < 0) return error_set(error, "')' closes nothing");
        if (open > MOST_NESTING) return error_set(error, "brackets are nested more than %d deep", MOST_NESTING);
    }
    return !open || error_set(error, "'(' is not closed");
}

static bool read_bar(const Reading *reading, Span bar) {
    PatternReader *reader = reading->reader;
    Error *error = reading->error;
    if (reader->bars == PATTERN_MAX_BARS)
        return error_set(error, "too many bars; the limit for a pattern is %d", PATTERN_MAX_BARS);
    if (bar.end - bar.start > LONGEST_BAR) return error_set(error, "its text is longer than %d bytes", LONGEST_BAR);
    if (bar.end - bar.start == 1 && *bar.start == '%') {
        if (!reader->bars) return error_set(error, "'%%' has no bar before it to repeat");
        bar = (Span){reader->last_bar, reader->last_bar_end};
    }
    if (!check_brackets(bar, error) || !read_steps(reading, bar, reader->pattern->length, reader->beats)) return false;
    /* Any number could share a bar, but one that fits no beat is far more often a miscount. */
    int count = count_steps(bar);
    if (count % reader->beats && reader->beats % count)
        return error_set(error,
                         "its %d steps do not fit %d beats; add or drop one, or put them in brackets if it is meant",
                         count, reader->beats);
    reader->last_bar = bar.start;
    reader->last_bar_end = bar.end;
    reader->pattern->length += reader->beats;
    reader->bars++;
    return true;
}

bool pattern_read(PatternReader *reader, const char *text, int shift, Error *error) {
    int bars_before = reader->bars;
    while (*text) {
        const char *end = text + strcspn(text, "|\n");
        Span bar = trimmed((Span){text, end});
        text = end + (*end != 0);
        if (bar.start < bar.end && !read_bar(&(Reading){reader, shift, error}, bar))
            return error_set(error, "bar %d (\"%.*s\"): %s", reader->bars + 1, QUOTED(bar), error->text);
    }
    return reader->bars > bars_before || error_set(error, "bar %d is empty; a bar's rest is \".\"", reader->bars + 1);
}

size_t pattern_first_from(const Pattern *pattern, double beat) {
    size_t low = 0, high = pattern->notes.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (pattern->notes.items[middle].start < beat) low = middle + 1;
        else high = middle;
    }
    return low;
}
