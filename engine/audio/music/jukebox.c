#include "audio/music/jukebox.h"

#include "audio/limiter.h"
#include "audio/music/deck.h"
#include "base/vec2.h"

enum { DECK_COUNT = 4 };
#define NEAR_ENOUGH 0.2  /* Seconds. Music that is this near its place, or its beginning, is not moved. */
#define QUICK_FADE 0.06f /* For an edit or a jump. */
#define HOLD_STEP (AUDIO_BLOCK / (0.12f * AUDIO_RATE))
#define GLIDE 0.05f
#define RECOVERY_SECONDS 20.0f /* So slow that a track which is too loud is turned down, and does not pump. */

struct Jukebox {
    /* The main thread's. */
    Deck *current; /* The one of `decks` that is not on its way out. */
    Deck *next, *spent[DECK_COUNT];
    bool changing, astray;
    float fade_out;

    /* Changed only by `follow` and the mixer. */
    Deck *decks[DECK_COUNT];
    bool held;
    float presence, ceiling, gain;
    Limiter limiter;
};

Jukebox *jukebox_create(void) {
    Jukebox *jukebox = NEW(Jukebox);
    jukebox->limiter = limiter_recovering_in(RECOVERY_SECONDS);
    return jukebox;
}

void jukebox_destroy(Jukebox *jukebox) {
    for (int i = 0; i < DECK_COUNT; i++) deck_destroy(jukebox->decks[i]);
    free(jukebox);
}

static int count_decks(const Jukebox *jukebox) {
    int count = 0;
    for (int i = 0; i < DECK_COUNT; i++) count += jukebox->decks[i] != NULL;
    return count;
}

void jukebox_prepare(Jukebox *jukebox, const MusicWish *wish) {
    const Deck *current = jukebox->current;
    jukebox->astray |= wish->jumped;
    jukebox->changing = false;
    if (wish->held) return;
    bool same_take = current && wish->track && current->take == wish->take;
    bool in_place = same_take && (!jukebox->astray || fabs(deck_seconds(current) - wish->seconds) < NEAR_ENOUGH);
    jukebox->changing = wish->track ? !in_place || current->track->key != wish->track->key : current != NULL;
    if (jukebox->changing && wish->track && count_decks(jukebox) == DECK_COUNT) return; /* `follow` makes room. */

    bool begins = !in_place && wish->seconds < NEAR_ENOUGH;
    float fade_left = in_place ? 0 : (float)(wish->fade - (begins ? 0 : wish->seconds));
    jukebox->fade_out = fmaxf(fade_left, jukebox->astray && !same_take ? MUSIC_SCENE_FADE : QUICK_FADE);
    jukebox->astray = false;
    if (!jukebox->changing || !wish->track) return;
    double seconds = in_place ? deck_seconds(current) : begins ? 0 : wish->seconds;
    jukebox->next = deck_create(wish, seconds, begins ? wish->fade : jukebox->fade_out);
}

static void take_away_gone(Jukebox *jukebox) {
    for (int i = 0; i < DECK_COUNT; i++) {
        Deck *deck = jukebox->decks[i];
        if (!deck || deck == jukebox->current || !(deck_has_gone(deck) || jukebox->presence == 0)) continue;
        jukebox->spent[i] = deck;
        jukebox->decks[i] = NULL;
    }
}

static void start_next(Jukebox *jukebox) {
    if (!count_decks(jukebox)) { /* Nothing is sounding, so it need not creep in or be as quiet as the last. */
        jukebox->presence = 1;
        jukebox->limiter = limiter_recovering_in(RECOVERY_SECONDS);
    }
    int vacant = 0;
    while (jukebox->decks[vacant]) vacant++;
    jukebox->current = jukebox->decks[vacant] = jukebox->next;
    jukebox->next = NULL;
}

void jukebox_follow(Jukebox *jukebox, const MusicWish *wish) {
    jukebox->held = wish->held;
    if (jukebox->changing) {
        bool crowded = wish->track && !jukebox->next;
        if (!crowded) jukebox->current = NULL;
        for (int i = 0; i < DECK_COUNT; i++)
            if (jukebox->decks[i] && jukebox->decks[i] != jukebox->current)
                deck_fade_out(jukebox->decks[i], crowded ? QUICK_FADE : jukebox->fade_out);
    } else if (jukebox->current && !wish->held) {
        jukebox->current->mix = wish->mix;
    }
    take_away_gone(jukebox);
    if (jukebox->next) start_next(jukebox);
}

void jukebox_tend(Jukebox *jukebox) {
    for (int i = 0; i < DECK_COUNT; i++) {
        deck_destroy(jukebox->spent[i]);
        jukebox->spent[i] = NULL;
        if (jukebox->decks[i] && jukebox->decks[i]->stream) stream_refill(jukebox->decks[i]->stream);
    }
}

void jukebox_add_block(Jukebox *jukebox, float ceiling, Block *out) {
    jukebox->presence = (float)clamp(jukebox->presence + (jukebox->held ? -HOLD_STEP : HOLD_STEP), 0, 1);
    jukebox->ceiling = jukebox->gain == 0 ? ceiling : glided(jukebox->ceiling, ceiling, GLIDE);
    float from = jukebox->gain;
    jukebox->gain = count_decks(jukebox) ? jukebox->ceiling * jukebox->presence : 0;
    if (!count_decks(jukebox) || (jukebox->presence == 0 && from == 0)) return;
    Block sum = {{0}, {0}};
    for (int i = 0; i < DECK_COUNT; i++)
        if (jukebox->decks[i] && !deck_has_gone(jukebox->decks[i])) deck_add_block(jukebox->decks[i], &sum);
    Block limited = limiter_pass(&jukebox->limiter, &sum, 1);
    block_add(&limited, from, jukebox->gain, out);
}
