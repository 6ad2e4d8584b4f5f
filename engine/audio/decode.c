#include "audio/decode.h"

#include <SDL.h>
#include <limits.h>
#include <sndfile.h>

#define FORMATS "WAV, AIFF, Ogg Vorbis, FLAC or MP3"
enum { LOWEST_RATE = 1000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8, CHUNK_FRAMES = 1024 };

static sf_count_t size_of(void *stream) { return SDL_RWsize(stream); }
static sf_count_t seek(sf_count_t offset, int from, void *stream) { return SDL_RWseek(stream, offset, from); }
static sf_count_t read_bytes(void *out, sf_count_t size, void *stream) { return SDL_RWread(stream, out, 1, size); }
static sf_count_t tell(void *stream) { return SDL_RWtell(stream); }

/* libsndfile reads more than this, but whatever loads once must load for ever, on every platform. */
static bool is_offered(int format) {
    int type = format & SF_FORMAT_TYPEMASK;
    if (type == SF_FORMAT_OGG) return (format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
    return type == SF_FORMAT_WAV || type == SF_FORMAT_WAVEX || type == SF_FORMAT_AIFF || type == SF_FORMAT_FLAC ||
           type == SF_FORMAT_MPEG;
}

static bool check_limits(const SF_INFO *info, Error *error) {
    if (info->channels > MOST_CHANNELS)
        return error_set(error, "has %d channels; a sound may have 1 to %d", info->channels, MOST_CHANNELS);
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE)
        return error_set(error, "has a rate of %d Hz; a sound may have %d to %d", info->samplerate, LOWEST_RATE,
                         HIGHEST_RATE);
    double seconds = (double)info->frames / info->samplerate;
    if (seconds <= SAMPLE_MAX_SECONDS || info->frames == SF_COUNT_MAX) return true; /* Unknown until it is read. */
    return error_set(error, "lasts %.1f seconds; the limit for a sound is %d", seconds, SAMPLE_MAX_SECONDS);
}

/* At its own rate. Resampling here would leave ripples that tick in a loop, and voices resample anyway, for pitch. */
static bool read_frames(SNDFILE *file, const SF_INFO *info, Sample *sample, Error *error) {
    SDL_AudioCVT stereo;
    if (SDL_BuildAudioCVT(&stereo, AUDIO_F32SYS, (Uint8)info->channels, AUDIO_RATE, AUDIO_S16SYS, 2, AUDIO_RATE) < 0)
        return error_set(error, "cannot be decoded: %s", SDL_GetError());
    stereo.buf = mem_resize(NULL, CHUNK_FRAMES * info->channels * stereo.len_mult, sizeof(float));
    Bytes frames = {0};
    size_t most = (size_t)SAMPLE_MAX_SECONDS * info->samplerate * SAMPLE_FRAME_SIZE;
    for (sf_count_t got; frames.count <= most && (got = sf_readf_float(file, (float *)stereo.buf, CHUNK_FRAMES)) > 0;) {
        stereo.len = (int)(got * info->channels * sizeof(float));
        if (SDL_ConvertAudio(&stereo) == 0) bytes_put(&frames, stereo.buf, stereo.len_cvt);
    }
    free(stereo.buf);
    sample->speed = (double)info->samplerate / AUDIO_RATE;
    sample->frame_count = frames.count / SAMPLE_FRAME_SIZE;
    if (frames.count > most)
        error_set(error, "lasts too long; the limit for a sound is %d seconds", SAMPLE_MAX_SECONDS);
    else if (sample->frame_count < 2) error_set(error, "holds no sound");
    else sample->frames = mem_resize(frames.items, frames.count, 1);
    if (!sample->frames) ARRAY_FREE(frames);
    return sample->frames != NULL;
}

static SNDFILE *open_stream(SDL_RWops *stream, SF_INFO *info) {
    return sf_open_virtual(&(SF_VIRTUAL_IO){size_of, seek, read_bytes, NULL, tell}, SFM_READ, info, stream);
}

static int encoding_of(SDL_AudioFormat format) {
    if (SDL_AUDIO_ISFLOAT(format)) return SF_FORMAT_FLOAT;
    return format == AUDIO_U8 ? SF_FORMAT_PCM_U8 : format == AUDIO_S16LSB ? SF_FORMAT_PCM_16 : SF_FORMAT_PCM_32;
}

/* libsndfile refuses a WAV for a fault in any of its notes, such as peaks or loops. SDL passes over those, and mods
 * that were released with such files must still load. The error stays as it is unless SDL can read the file. */
static bool decode_untidy_wav(SDL_RWops *stream, Sample *sample, Error *error) {
    SDL_AudioSpec spec;
    Uint8 *samples;
    Uint32 size;
    if (SDL_RWseek(stream, 0, RW_SEEK_SET) != 0 || !SDL_LoadWAV_RW(stream, false, &spec, &samples, &size)) return false;
    SF_INFO info = {.samplerate = spec.freq,
                    .channels = spec.channels,
                    .format = SF_FORMAT_RAW | SF_ENDIAN_LITTLE | encoding_of(spec.format)};
    SDL_RWops *bare = size && size <= INT_MAX ? SDL_RWFromConstMem(samples, (int)size) : NULL;
    SNDFILE *file = bare ? open_stream(bare, &info) : NULL;
    bool ok = file && check_limits(&info, error) && read_frames(file, &info, sample, error);
    if (file) sf_close(file);
    if (bare) SDL_RWclose(bare);
    SDL_FreeWAV(samples);
    return ok;
}

bool decode_sound_file(const uint8_t *data, size_t size, Sample *sample, Error *error) {
    if (!size) return error_set(error, "is empty");
    SDL_RWops *stream = SDL_RWFromConstMem(data, (int)size);
    SF_INFO info = {0};
    SNDFILE *file = open_stream(stream, &info);
    bool ok;
    if (file) {
        ok = (is_offered(info.format) || error_set(error, "is another kind of sound file; save it as " FORMATS)) &&
             check_limits(&info, error) && read_frames(file, &info, sample, error);
        sf_close(file);
    } else {
        error_set(error, "is not a whole " FORMATS " file: %s", sf_strerror(NULL));
        ok = decode_untidy_wav(stream, sample, error);
    }
    SDL_RWclose(stream);
    return ok;
}
