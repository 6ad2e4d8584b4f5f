#include "audio/mixer.h"

#include <string.h>

#include "audio/limiter.h"
#include "audio/voice.h"
#include "base/memory.h"
#include "base/vec2.h"

enum {
    CHANNEL_COUNT = 2 * MIXER_MAX_VOICES,           /* The rest are for voices that are fading out. */
    MAX_CHORD = 3,                                  /* Pitches at which one sound may start at once. */
    IDLE_BLOCKS = AUDIO_RATE * 2 / 5 / AUDIO_BLOCK, /* Longer than a tick in slow motion. */
};
#define HEADROOM 0.8f
#define LOUDEST 4.0f
#define RECOVERY_SECONDS 0.2f

typedef struct {
    Voice voice;
    Bus bus;
    bool asked; /* This tick has asked for the loop, as `wish`. */
    Playing wish;
} Channel;

struct Mixer {
    Channel channels[CHANNEL_COUNT];
    float gains[BUS_COUNT];
    Rng random;
    int blocks_since_tick;

    Jukebox *jukebox;
    Block music_ahead; /* It keeps step with the limiter's. */
    Limiter limiter;
    int16_t ready[2 * AUDIO_BLOCK];
    size_t ready_frames;
};

#define EACH_CHANNEL(channel, mixer)                                                                                   \
    for (Channel * (channel) = (mixer)->channels; (channel) < (mixer)->channels + CHANNEL_COUNT; (channel)++)

Mixer *mixer_create(void) {
    Mixer *mixer = NEW(Mixer);
    mixer->gains[BUS_GAME] = mixer->gains[BUS_MENU] = mixer->gains[BUS_MUSIC] = 1;
    mixer->jukebox = jukebox_create();
    mixer->limiter = limiter_recovering_in(RECOVERY_SECONDS);
    return mixer;
}

void mixer_destroy(Mixer *mixer) {
    EACH_CHANNEL (channel, mixer) voice_free(&channel->voice);
    jukebox_destroy(mixer->jukebox);
    free(mixer);
}

void mixer_set_gain(Mixer *mixer, Bus bus, float gain) { mixer->gains[bus] = gain; }
Jukebox *mixer_jukebox(Mixer *mixer) { return mixer->jukebox; }

static bool is_loop(const Voice *voice) {
    return (voice->state == VOICE_SOUNDING || voice->state == VOICE_HUSHED) && voice->looping;
}

static void end_voice(Voice *voice) {
    if (!voice->blocks) voice_free(voice);
    else if (voice->state != VOICE_FREE) voice->state = VOICE_ENDING;
}

static Playing bounded(Playing playing) {
    playing.volume = fminf(playing.volume, LOUDEST);
    playing.pan = (float)clamp(playing.pan, -1, 1);
    return playing;
}

/* Many at once sound as the loudest of them, from between their places. */
static void merge(Playing *into, Playing other) {
    float total = into->volume + other.volume;
    float pan = total > 0 ? (into->pan * into->volume + other.pan * other.volume) / total : 0;
    if (other.volume > into->volume) *into = other;
    into->pan = pan;
}

typedef struct {
    int count;
    Voice *oldest;
} Crowd;

static void crowd_add(Crowd *crowd, Voice *voice) {
    crowd->count++;
    if (!voice->looping && (!crowd->oldest || voice->blocks > crowd->oldest->blocks)) crowd->oldest = voice;
}

/* NULL when every channel is still fading out. */
static Channel *make_room(Mixer *mixer, uint64_t key) {
    Crowd all = {0}, same = {0};
    Channel *vacant = NULL;
    EACH_CHANNEL (channel, mixer) {
        Voice *voice = &channel->voice;
        if (voice->state == VOICE_FREE) vacant = channel;
        if (voice->state == VOICE_FREE || voice->state == VOICE_ENDING) continue;
        crowd_add(&all, voice);
        if (voice->sound.key == key) crowd_add(&same, voice);
    }
    if (!vacant) return NULL;
    if (same.count >= MIXER_MAX_OF_ONE_SOUND) end_voice(same.oldest);
    else if (all.count >= MIXER_MAX_VOICES) end_voice(all.oldest);
    return vacant;
}

/* A voice of this sound that has yet to be heard, and that another play should join. */
static Voice *find_twin(Mixer *mixer, uint64_t key, float pitch) {
    int waiting = 0;
    EACH_CHANNEL (channel, mixer) {
        Voice *voice = &channel->voice;
        if (voice->state != VOICE_SOUNDING || voice->sound.key != key || voice->looping || voice->blocks) continue;
        if (++waiting == MAX_CHORD || fabsf(voice->playing.pitch - pitch) <= 0.03f * pitch) return voice;
    }
    return NULL;
}

void mixer_play(Mixer *mixer, Bus bus, const Sound *sound, Playing playing) {
    if (playing.volume == 0) return;
    Voice *twin = find_twin(mixer, sound->key, playing.pitch);
    if (twin) {
        merge(&twin->playing, bounded(playing));
        return;
    }
    Channel *channel = make_room(mixer, sound->key);
    if (!channel) return;
    voice_start(&channel->voice, sound, bounded(playing), false, &mixer->random);
    channel->bus = bus;
}

static Channel *loop_channel(Mixer *mixer, const Sound *sound, Playing playing) {
    int loops = 0;
    EACH_CHANNEL (channel, mixer) {
        if (!is_loop(&channel->voice)) continue;
        if (channel->voice.sound.key == sound->key) return channel;
        loops++;
    }
    Channel *channel = loops < MIXER_MAX_LOOPS ? make_room(mixer, sound->key) : NULL;
    if (!channel) return NULL;
    voice_start(&channel->voice, sound, playing, true, &mixer->random);
    channel->voice.state = VOICE_HUSHED; /* Until the tick ends, and its wishes are all known. */
    channel->bus = BUS_GAME;
    channel->asked = false;
    return channel;
}

void mixer_loop(Mixer *mixer, const Sound *sound, Playing playing) {
    playing = bounded(playing);
    Channel *channel = loop_channel(mixer, sound, playing);
    if (!channel) return;
    if (channel->asked) merge(&channel->wish, playing);
    else channel->wish = playing;
    channel->asked = true;
}

void mixer_end_tick(Mixer *mixer) {
    mixer->blocks_since_tick = 0;
    EACH_CHANNEL (channel, mixer) {
        if (!is_loop(&channel->voice)) continue;
        if (channel->asked) {
            channel->voice.state = VOICE_SOUNDING;
            channel->voice.playing = channel->wish;
        } else {
            end_voice(&channel->voice);
        }
        channel->asked = false;
    }
}

void mixer_hush_loops(Mixer *mixer) {
    EACH_CHANNEL (channel, mixer)
        if (is_loop(&channel->voice)) channel->voice.state = VOICE_HUSHED;
}

void mixer_stop(Mixer *mixer) {
    EACH_CHANNEL (channel, mixer)
        if (channel->bus == BUS_GAME) end_voice(&channel->voice);
}

/* Effects are limited to the room that the music leaves, so no blast turns the music down and up again. */
static void mix_block(Mixer *mixer) {
    if (mixer->blocks_since_tick < IDLE_BLOCKS && ++mixer->blocks_since_tick == IDLE_BLOCKS) mixer_hush_loops(mixer);
    Block sum = {{0}, {0}}, music = {{0}, {0}};
    EACH_CHANNEL (channel, mixer)
        if (channel->voice.state != VOICE_FREE)
            voice_add_block(&channel->voice, HEADROOM * mixer->gains[channel->bus], &sum);
    jukebox_add_block(mixer->jukebox, MIXER_MUSIC_CEILING * mixer->gains[BUS_MUSIC], &music);
    Block limited = limiter_pass(&mixer->limiter, &sum, MIXER_CEILING - block_peak(&music));
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        mixer->ready[2 * i] = (int16_t)(INT16_MAX * (limited.left[i] + mixer->music_ahead.left[i]));
        mixer->ready[2 * i + 1] = (int16_t)(INT16_MAX * (limited.right[i] + mixer->music_ahead.right[i]));
    }
    mixer->ready_frames = AUDIO_BLOCK;
    mixer->music_ahead = music;
}

void mixer_render(Mixer *mixer, int16_t *out, size_t frames) {
    while (frames) {
        if (!mixer->ready_frames) mix_block(mixer);
        size_t count = MIN_OF(frames, mixer->ready_frames);
        memcpy(out, mixer->ready + 2 * (AUDIO_BLOCK - mixer->ready_frames), 2 * count * sizeof *out);
        mixer->ready_frames -= count;
        out += 2 * count;
        frames -= count;
    }
}
