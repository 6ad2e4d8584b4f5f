#include "audio/speakers.h"

#include <pthread.h>

#include "audio/device.h"
#include "audio/mixer.h"
#include "base/bytes.h"
#include "base/vec2.h"

struct Speakers {
    pthread_mutex_t lock;
    Mixer *mixer;
};

#define WITH_MIXER(speakers, call)                                                                                     \
    do {                                                                                                               \
        if (!(speakers)) break;                                                                                        \
        Mixer *mixer = (speakers)->mixer;                                                                              \
        pthread_mutex_lock(&(speakers)->lock);                                                                         \
        (call);                                                                                                        \
        pthread_mutex_unlock(&(speakers)->lock);                                                                       \
    } while (0)

static void feed(void *context, uint8_t *stream, int size) {
    Speakers *speakers = context;
    WITH_MIXER(speakers, mixer_render(mixer, (int16_t *)stream, (size_t)size / (2 * sizeof(int16_t))));
}

Speakers *speakers_open(void) {
    Speakers *speakers = NEW(Speakers);
    pthread_mutex_init(&speakers->lock, NULL);
    speakers->mixer = mixer_create();
    device_open(feed, speakers);
    return speakers;
}

void speakers_close(Speakers *speakers) {
    if (!speakers) return;
    device_close();
    mixer_destroy(speakers->mixer);
    pthread_mutex_destroy(&speakers->lock);
    free(speakers);
}

/* Squared, so that equal steps of a slider sound about equal. */
static float slider_gain(double slider) { return (float)pow(clamp(slider, 0, 1), 2); }

void speakers_set_volumes(Speakers *speakers, double master, double effects) {
    WITH_MIXER(speakers, mixer_set_gain(mixer, BUS_MENU, slider_gain(master)));
    WITH_MIXER(speakers, mixer_set_gain(mixer, BUS_GAME, slider_gain(master) * slider_gain(effects)));
}

void speakers_hush_loops(Speakers *speakers) { WITH_MIXER(speakers, mixer_hush_loops(mixer)); }
void speakers_stop(Speakers *speakers) { WITH_MIXER(speakers, mixer_stop(mixer)); }
void speakers_end_tick(Speakers *speakers) { WITH_MIXER(speakers, mixer_end_tick(mixer)); }

void speakers_blip(Speakers *speakers, const Tone *tone) {
    Sound sound = {.key = hash_bytes(tone, sizeof *tone), .layers = {*tone}, .layer_count = 1, .volume = 1};
    WITH_MIXER(speakers, mixer_play(mixer, BUS_MENU, &sound, PLAYING_PLAIN));
}

void speakers_play(Speakers *speakers, const Sound *sound, Playing playing) {
    WITH_MIXER(speakers, mixer_play(mixer, BUS_GAME, sound, playing));
}

void speakers_loop(Speakers *speakers, const Sound *sound, Playing playing) {
    WITH_MIXER(speakers, mixer_loop(mixer, sound, playing));
}
