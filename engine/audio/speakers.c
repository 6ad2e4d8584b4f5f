#include "audio/speakers.h"

#include <SDL.h>

#include "audio/mixer.h"
#include "base/bytes.h"
#include "base/vec2.h"
#include "os/host.h"

#define FIRST_WAIT 0.5 /* Seconds between tries for a lost device. They double, as a try can take a few frames. */
#define LONGEST_WAIT 30.0

struct Speakers {
    SDL_AudioDeviceID device; /* 0 while there is none. */
    Mixer *mixer;
    double wait, next_try; /* `wait` is 0 unless a device was lost. */
};

/* With no device nothing is kept, or it would all sound at once when one came. */
#define WITH_MIXER(speakers, call)                                                                                     \
    do {                                                                                                               \
        if (!(speakers) || !(speakers)->device) break;                                                                 \
        Mixer *mixer = (speakers)->mixer;                                                                              \
        SDL_LockAudioDevice((speakers)->device);                                                                       \
        (call);                                                                                                        \
        SDL_UnlockAudioDevice((speakers)->device);                                                                     \
    } while (0)

static void feed(void *mixer, uint8_t *stream, int size) {
    mixer_render(mixer, (int16_t *)stream, (size_t)size / (2 * sizeof(int16_t)));
}

static void open_device(Speakers *speakers) {
    SDL_AudioSpec wanted = {AUDIO_RATE,
                            AUDIO_S16SYS,
                            2,
                            .samples = (Uint16)host_sound_frames(),
                            .callback = feed,
                            .userdata = speakers->mixer};
    speakers->device = SDL_OpenAudioDevice(NULL, false, &wanted, NULL, 0);
    if (!speakers->device) return;
    speakers->wait = 0;
    SDL_PauseAudioDevice(speakers->device, false);
}

Speakers *speakers_open(void) {
    host_quieten_sound_driver();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return NULL;
    Speakers *speakers = NEW(Speakers);
    speakers->mixer = mixer_create();
    open_device(speakers);
    return speakers;
}

void speakers_device_added(Speakers *speakers) {
    if (speakers && !speakers->device) open_device(speakers);
}

/* Whichever it was: sdl2-compat does not say if it was ours, and opening again costs only a moment's sound. */
void speakers_device_removed(Speakers *speakers) {
    if (!speakers || !speakers->device) return;
    SDL_CloseAudioDevice(speakers->device);
    speakers->device = 0;
    speakers->wait = FIRST_WAIT;
}

void speakers_poll(Speakers *speakers, double now) {
    if (!speakers || !speakers->wait || now < speakers->next_try) return;
    speakers->next_try = now + speakers->wait;
    speakers->wait = MIN_OF(2 * speakers->wait, LONGEST_WAIT);
    SDL_QuitSubSystem(SDL_INIT_AUDIO); /* It may be the sound server that went away. */
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) open_device(speakers);
}

void speakers_close(Speakers *speakers) {
    if (!speakers) return;
    SDL_CloseAudioDevice(speakers->device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mixer_destroy(speakers->mixer);
    free(speakers);
}

/* Squared, so that equal steps of a slider sound about equal. */
static float slider_gain(double slider) { return (float)pow(clamp(slider, 0, 1), 2); }

void speakers_set_volumes(Speakers *speakers, double master, double effects, double music) {
    if (!speakers) return;
    SDL_LockAudioDevice(speakers->device);
    mixer_set_gain(speakers->mixer, BUS_MENU, slider_gain(master));
    mixer_set_gain(speakers->mixer, BUS_GAME, slider_gain(master) * slider_gain(effects));
    mixer_set_gain(speakers->mixer, BUS_MUSIC, slider_gain(master) * slider_gain(music));
    SDL_UnlockAudioDevice(speakers->device);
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

void speakers_play_music(Speakers *speakers, MusicWish wish) {
    if (!speakers) return;
    Jukebox *jukebox = mixer_jukebox(speakers->mixer);
    if (!speakers->device) wish.held = wish.jumped = true;
    jukebox_prepare(jukebox, &wish);
    SDL_LockAudioDevice(speakers->device);
    jukebox_follow(jukebox, &wish);
    SDL_UnlockAudioDevice(speakers->device);
    jukebox_tend(jukebox);
}
