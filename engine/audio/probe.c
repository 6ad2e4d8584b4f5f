#include "audio/probe.h"

#include <math.h>

#include "audio/sound.h"

enum { LOWEST_RATE = 1000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8 };

typedef struct {
    double frames, rate;
    uint32_t channels;
} Layout;

static bool has_at(Reader file, size_t offset, const char *mark) {
    return file.left >= offset + strlen(mark) && memcmp(file.next + offset, mark, strlen(mark)) == 0;
}

static uint64_t read_number(Reader *reader, int size, bool big_endian) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) value |= (uint64_t)reader_u8(reader) << 8 * (big_endian ? size - 1 - i : i);
    return value;
}

/* The readers all point into the writable bytes that probe_sound_file was given. */
static void overwrite(const uint8_t *place, uint64_t value, int size, bool big_endian) {
    for (int i = 0; i < size; i++) ((uint8_t *)place)[i] = (uint8_t)(value >> 8 * (big_endian ? size - 1 - i : i));
}

static bool damaged(Error *error, const char *format, const char *cause) {
    return error_set(error, "is a damaged %s file: %s", format, cause);
}

typedef struct {
    Reader body;
    int count;
    bool cut;
} Chunk;

static Chunk find_chunk(Reader file, const char *name, bool big_endian) {
    Chunk chunk = {.body.failed = true};
    reader_take(&file, 12);
    while (file.left >= 8) {
        bool wanted = has_at(file, 0, name);
        reader_take(&file, 4);
        size_t size = read_number(&file, 4, big_endian);
        if (wanted) chunk = (Chunk){reader_of(file.next, MIN_OF(size, file.left)), chunk.count + 1, size > file.left};
        reader_take(&file, MIN_OF(size + size % 2, file.left));
    }
    return chunk;
}

static bool probe_wav(Reader file, Layout *layout, Error *error) {
    Chunk format = find_chunk(file, "fmt ", false), sound = find_chunk(file, "data", false);
    const uint8_t *header = reader_take(&format.body, 2);
    layout->channels = (uint32_t)read_number(&format.body, 2, false);
    layout->rate = reader_u32(&format.body);
    reader_take(&format.body, 6);
    uint64_t bits = read_number(&format.body, 2, false);
    if (format.body.failed || format.count != 1) return damaged(error, "WAV", "it needs one whole 'fmt ' chunk");
    if (sound.count != 1) return damaged(error, "WAV", "it needs one 'data' chunk");
    if (!bits) return error_set(error, "is a compressed WAV file, which cannot be played; save it as 16-bit PCM");
    layout->frames = (double)sound.body.left * 8 / (double)(bits * MAX_OF(layout->channels, 1));
    overwrite(header + 4, AUDIO_RATE, 4, false);
    /* A file written to a pipe claims 4 GB of data, which SDL would allocate. */
    overwrite(sound.body.next - 4, sound.body.left, 4, false);
    return true;
}

static bool probe_aiff(Reader file, Layout *layout, Error *error) {
    Chunk format = find_chunk(file, "COMM", true), sound = find_chunk(file, "SSND", true);
    layout->channels = (uint32_t)read_number(&format.body, 2, true);
    uint64_t frames = read_number(&format.body, 4, true), bits = read_number(&format.body, 2, true);
    const uint8_t *rate = format.body.next;
    int exponent = (int)read_number(&format.body, 2, true); /* Of an 80-bit float. */
    layout->rate = ldexp((double)read_number(&format.body, 8, true), exponent - 16383 - 63);
    layout->frames = (double)frames;
    if (format.body.failed || format.count != 1) return damaged(error, "AIFF", "it needs one whole 'COMM' chunk");
    if (bits != 8 && bits != 16)
        return error_set(error, "is a %d-bit AIFF file, which cannot be played; save it with 16 bits, or as WAV",
                         (int)bits);
    if (sound.count != 1) return damaged(error, "AIFF", "it needs one 'SSND' chunk");
    uint64_t offset = read_number(&sound.body, 4, true);
    if (sound.cut || sound.body.left < 4 + offset + frames * layout->channels * bits / 8)
        return damaged(error, "AIFF", "it is cut short");
    overwrite(rate, 16383 + ilogb(AUDIO_RATE), 2, true);
    overwrite(rate + 2, (uint64_t)AUDIO_RATE << (63 - ilogb(AUDIO_RATE)), 8, true);
    return true;
}

typedef struct {
    bool first, last;
    int64_t position;
    int packets;
    Reader body;
} OggPage;

static OggPage read_page(Reader *file) {
    OggPage page = {0};
    reader_take(file, 5);
    uint8_t flags = reader_u8(file);
    page.first = flags & 2;
    page.last = flags & 4;
    page.position = (int64_t)reader_u64(file);
    reader_take(file, 12);
    size_t size = 0;
    for (int segments = reader_u8(file); segments > 0; segments--) {
        uint8_t length = reader_u8(file);
        size += length;
        page.packets += length < 255;
    }
    const uint8_t *body = reader_take(file, size);
    page.body = reader_of(body, body ? size : 0);
    return page;
}

static void renew_checksum(const uint8_t *page, const uint8_t *end) {
    uint32_t sum = 0;
    overwrite(page + 22, 0, 4, false);
    for (const uint8_t *byte = page; byte < end; byte++) {
        sum ^= (uint32_t)*byte << 24;
        for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31 ? 0x04c11db7 : 0);
    }
    overwrite(page + 22, sum, 4, false);
}

static bool probe_ogg(Reader file, Layout *layout, Error *error) {
    const uint8_t *start = file.next;
    OggPage page = read_page(&file);
    Reader header = page.body;
    if (!file.failed && !has_at(header, 0, "\001vorbis"))
        return error_set(error, "is an OGG file that holds %s; save it as OGG Vorbis",
                         has_at(header, 0, "OpusHead") ? "Opus" : "no Vorbis sound");
    reader_take(&header, 11);
    layout->channels = reader_u8(&header);
    layout->rate = reader_u32(&header);
    reader_take(&header, 12);
    double longest_packet = ldexp(0.5, reader_u8(&header) >> 4), packets = 0;
    if (header.failed) return damaged(error, "OGG", "its header is cut short");
    overwrite(page.body.next + 12, AUDIO_RATE, 4, false);
    renew_checksum(start, file.next);
    while (has_at(file, 0, "OggS") && !file.failed) {
        page = read_page(&file);
        if (page.first) return error_set(error, "is an OGG file of several streams; save it as one");
        packets += page.packets;
        layout->frames = fmax(layout->frames, (double)page.position);
    }
    if (file.failed || !page.last) return damaged(error, "OGG", "it is cut short");
    if (file.left > 4096) return damaged(error, "OGG", "other data follows the sound"); /* More than a tag. */
    /* The stated length may be false. An encoder's short packets are an eighth of its long ones. */
    layout->frames = fmax(layout->frames, (packets - 4) * longest_packet / 8);
    return true;
}

static bool refuse_format(Reader file, Error *error) {
    if (!file.left) return error_set(error, "is empty");
    if (has_at(file, 8, "AIFC"))
        return error_set(error, "is an AIFC (compressed AIFF) file, which cannot be played; save it as AIFF or WAV");
    const char *format = has_at(file, 0, "fLaC") ? "a FLAC" : has_at(file, 4, "ftyp") ? "an MP4" : NULL;
    if (has_at(file, 0, "ID3") || has_at(file, 0, "\xff\xfb")) format = "an MP3";
    if (format) return error_set(error, "is %s file; save it as WAV, AIFF or OGG", format);
    return error_set(error, "is not a WAV, AIFF or OGG file");
}

bool probe_sound_file(uint8_t *data, size_t size, Probe *probe, Error *error) {
    static const struct {
        const char *name, *mark, *form;
        bool (*read)(Reader file, Layout *layout, Error *error);
    } formats[] = {
        {"WAV", "RIFF", "WAVE", probe_wav}, {"AIFF", "FORM", "AIFF", probe_aiff}, {"OGG", "OggS", "", probe_ogg}};
    Reader file = reader_of(data, size);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (!has_at(file, 0, formats[i].mark) || !has_at(file, 8, formats[i].form)) continue;
        const char *name = formats[i].name;
        Layout layout = {0};
        if (!formats[i].read(file, &layout, error)) return false;
        if (!layout.channels || layout.channels > MOST_CHANNELS)
            return error_set(error, "has %u channels; %s files may have 1 to %d", layout.channels, name, MOST_CHANNELS);
        if (layout.rate < LOWEST_RATE || layout.rate > HIGHEST_RATE)
            return error_set(error, "has a rate of %g Hz; %s files may have %d to %d", layout.rate, name, LOWEST_RATE,
                             HIGHEST_RATE);
        *probe = (Probe){.format = name, .rate = layout.rate, .seconds = layout.frames / layout.rate};
        return true;
    }
    return refuse_format(file, error);
}
