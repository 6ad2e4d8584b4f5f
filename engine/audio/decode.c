#include "audio/decode.h"

#include <SDL.h>
#include <limits.h>
#include <sndfile.h>

#define FORMATS "WAV, AIFF, Ogg Vorbis, FLAC or MP3"
enum { LOWEST_RATE = 1000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8 };

struct Decoder {
    SDL_RWops *stream;
    SNDFILE *file;
    SF_INFO info;
    SDL_AudioCVT stereo;
};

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

static bool check_offered(const SF_INFO *info, Error *error) {
    return is_offered(info->format) || error_set(error, "is another kind of sound file; save it as " FORMATS);
}

static bool refuse_unopened(Error *error) {
    return error_set(error, "is not a whole " FORMATS " file: %s", sf_strerror(NULL));
}

static bool check_layout(const SF_INFO *info, Error *error) {
    if (info->channels > MOST_CHANNELS)
        return error_set(error, "has %d channels; a sound may have 1 to %d", info->channels, MOST_CHANNELS);
    if (info->samplerate < LOWEST_RATE || info->samplerate > HIGHEST_RATE)
        return error_set(error, "has a rate of %d Hz; a sound may have %d to %d", info->samplerate, LOWEST_RATE,
                         HIGHEST_RATE);
    return true;
}

static bool check_limits(const SF_INFO *info, Error *error) {
    if (!check_layout(info, error)) return false;
    double seconds = (double)info->frames / info->samplerate;
    if (seconds <= SAMPLE_MAX_SECONDS || info->frames == SF_COUNT_MAX) return true; /* Unknown until it is read. */
    return error_set(error, "lasts %.1f seconds; the limit for a sound is %d", seconds, SAMPLE_MAX_SECONDS);
}

static bool begin_converting(Decoder *decoder, Error *error) {
    SDL_AudioCVT *stereo = &decoder->stereo;
    int channels = decoder->info.channels;
    if (SDL_BuildAudioCVT(stereo, AUDIO_F32SYS, (Uint8)channels, AUDIO_RATE, AUDIO_S16SYS, 2, AUDIO_RATE) < 0)
        return error_set(error, "cannot be decoded: %s", SDL_GetError());
    stereo->buf = mem_resize(NULL, DECODER_CHUNK_FRAMES * channels * stereo->len_mult, sizeof(float));
    return true;
}

size_t decoder_read(Decoder *decoder, const int16_t **frames) {
    SDL_AudioCVT *stereo = &decoder->stereo;
    sf_count_t got = sf_readf_float(decoder->file, (float *)stereo->buf, DECODER_CHUNK_FRAMES);
    *frames = (const int16_t *)stereo->buf;
    if (got <= 0) return 0;
    stereo->len = (int)(got * decoder->info.channels * sizeof(float));
    return SDL_ConvertAudio(stereo) == 0 ? (size_t)stereo->len_cvt / SAMPLE_FRAME_SIZE : 0;
}

/* At its own rate. Resampling here would leave ripples that tick in a loop, and voices resample anyway, for pitch. */
static bool read_frames(SNDFILE *file, const SF_INFO *info, Sample *sample, Error *error) {
    Decoder decoder = {.file = file, .info = *info};
    if (!begin_converting(&decoder, error)) return false;
    Bytes frames = {0};
    size_t most = (size_t)SAMPLE_MAX_SECONDS * info->samplerate * SAMPLE_FRAME_SIZE;
    const int16_t *chunk;
    for (size_t got; frames.count <= most && (got = decoder_read(&decoder, &chunk)) > 0;)
        bytes_put(&frames, chunk, got * SAMPLE_FRAME_SIZE);
    free(decoder.stereo.buf);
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
        ok = check_offered(&info, error) && check_limits(&info, error) && read_frames(file, &info, sample, error);
        sf_close(file);
    } else {
        refuse_unopened(error);
        ok = decode_untidy_wav(stream, sample, error);
    }
    SDL_RWclose(stream);
    return ok;
}

/* Some taggers put an ID3 tag after an Ogg file, where it hides the length. */
static size_t size_without_tag(const uint8_t *data, size_t size) {
    enum { TAG_SIZE = 128 };
    bool tagged = size > TAG_SIZE && !memcmp(data, "OggS", 4) && !memcmp(data + size - TAG_SIZE, "TAG", 3);
    return tagged ? size - TAG_SIZE : size;
}

static bool open_decoder(Decoder *decoder, const uint8_t *data, size_t size, Error *error) {
    if (!size) return error_set(error, "is empty");
    decoder->stream = SDL_RWFromConstMem(data, (int)size_without_tag(data, size));
    decoder->file = open_stream(decoder->stream, &decoder->info);
    if (!decoder->file) return refuse_unopened(error);
    if (!check_offered(&decoder->info, error) || !check_layout(&decoder->info, error)) return false;
    bool is_ogg = (decoder->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
    if (decoder->info.frames == SF_COUNT_MAX || (is_ogg && !decoder->info.frames)) /* Versions differ in which. */
        return error_set(error, "is cut short, or does not give its length; save it again");
    if (decoder->info.frames < 2) return error_set(error, "holds no sound");
    return begin_converting(decoder, error);
}

Decoder *decoder_open(const uint8_t *data, size_t size, Error *error) {
    Decoder *decoder = NEW(Decoder);
    if (open_decoder(decoder, data, size, error)) return decoder;
    decoder_close(decoder);
    return NULL;
}

void decoder_close(Decoder *decoder) {
    if (!decoder) return;
    if (decoder->file) sf_close(decoder->file);
    if (decoder->stream) SDL_RWclose(decoder->stream);
    free(decoder->stereo.buf);
    free(decoder);
}

int decoder_rate(const Decoder *decoder) { return decoder->info.samplerate; }
int64_t decoder_length(const Decoder *decoder) { return decoder->info.frames; }

/* Some codecs, such as GSM, cannot seek at all. Opening the file again takes those back to its beginning. */
bool decoder_seek(Decoder *decoder, int64_t frame) {
    if (sf_seek(decoder->file, frame, SEEK_SET) == frame) return true;
    SDL_RWseek(decoder->stream, 0, RW_SEEK_SET);
    SNDFILE *again = open_stream(decoder->stream, &(SF_INFO){0});
    if (!again) return false;
    sf_close(decoder->file);
    decoder->file = again;
    return frame == 0;
}

bool decoder_check_ends(Decoder *decoder, Error *error) {
    const int16_t *frames;
    if (!decoder_read(decoder, &frames)) return error_set(error, "is damaged: its beginning cannot be decoded");
    int64_t near_end = decoder->info.frames - DECODER_CHUNK_FRAMES;
    bool is_estimate = (decoder->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    if (near_end <= 0 || is_estimate || !decoder->info.seekable) return true;
    if (decoder_seek(decoder, near_end) && decoder_read(decoder, &frames) == DECODER_CHUNK_FRAMES) return true;
    return error_set(error, "is damaged or cut short: its end cannot be decoded");
}
