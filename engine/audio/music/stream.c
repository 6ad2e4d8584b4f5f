#include "audio/music/stream.h"

#include "audio/decode.h"

enum { RING_FRAMES = 1 << 17 /* Three seconds at AUDIO_RATE. */, SEAM_FRAMES = 256, MOST_LAPS_IN_A_REFILL = 16 };

struct Stream {
    atomic_uint written, read; /* Counts of frames. They wrap, as the ring does. */
    int16_t ring[RING_FRAMES][2];
    double speed;

    Decoder *decoder; /* The main thread's. NULL once there is no more to decode. */
    bool loops;
    int seam_left;
    float seam[2];

    double fraction; /* The mixer's: how far it is past the frame after `read`. */
    bool flowing;
    float last[2];
};

static void finish(Stream *stream) {
    decoder_close(stream->decoder);
    stream->decoder = NULL;
}

Stream *stream_create(const Track *track, double seconds) {
    Stream *stream = NEW(Stream);
    stream->written = 1; /* Resampling looks at the frame before. */
    stream->speed = 1;
    stream->loops = track->loops;
    stream->decoder = decoder_open(track->file.data, track->file.size, &(Error){0});
    if (!stream->decoder) return stream;
    double rate = decoder_rate(stream->decoder), length = (double)decoder_length(stream->decoder);
    double frame = fmod(seconds * rate, length);
    stream->speed = rate / AUDIO_RATE;
    if (!track->loops && seconds * rate >= length) finish(stream);
    else if (frame >= 1) decoder_seek(stream->decoder, (int64_t)frame);
    stream_refill(stream);
    return stream;
}

void stream_destroy(Stream *stream) {
    if (stream) finish(stream);
    free(stream);
}

static int16_t *frame_at(Stream *stream, unsigned count) { return stream->ring[count % RING_FRAMES]; }

/* A file's end need not meet its start, so the start is bent to meet it. */
static void put_frames(Stream *stream, const int16_t *frames, size_t count) {
    unsigned at = stream->written;
    for (size_t i = 0; i < count; i++) {
        for (int side = 0; side < 2; side++) {
            int value = frames[2 * i + side];
            if (stream->seam_left == SEAM_FRAMES)
                stream->seam[side] =
                    (float)(2 * frame_at(stream, at - 1)[side] - frame_at(stream, at - 2)[side] - value);
            value += (int)(stream->seam[side] * (float)stream->seam_left / SEAM_FRAMES);
            frame_at(stream, at)[side] = (int16_t)MAX_OF(INT16_MIN, MIN_OF(value, INT16_MAX));
        }
        stream->seam_left -= stream->seam_left > 0;
        at++;
    }
    stream->written = at;
}

void stream_refill(Stream *stream) {
    double wanted = stream->speed * AUDIO_RATE / 2;
    for (int laps = 0; stream->decoder && wanted > 0 && laps < MOST_LAPS_IN_A_REFILL;) {
        if (stream->written - stream->read > RING_FRAMES - DECODER_CHUNK_FRAMES) return;
        const int16_t *frames;
        size_t count = decoder_read(stream->decoder, &frames);
        put_frames(stream, frames, count);
        wanted -= (double)count;
        if (count) continue;
        bool just_began = stream->seam_left == SEAM_FRAMES;
        if (!stream->loops || just_began || !decoder_seek(stream->decoder, 0)) finish(stream);
        stream->seam_left = SEAM_FRAMES;
        laps++;
    }
}

static void resample(Stream *stream, unsigned first, int side, float out[AUDIO_BLOCK]) {
    for (int i = 0; i < AUDIO_BLOCK; i++) {
        double place = stream->fraction + i * stream->speed;
        unsigned whole = (unsigned)place, at = first + whole;
        out[i] =
            between_frames(frame_at(stream, at)[side], frame_at(stream, at + 1)[side], frame_at(stream, at + 2)[side],
                           frame_at(stream, at + 3)[side], (float)(place - whole)) /
            32768;
    }
    stream->last[side] = out[AUDIO_BLOCK - 1];
}

/* It fades over one block wherever it starts or runs out. */
void stream_add_block(Stream *stream, Block *out) {
    unsigned first = stream->read;
    double end = stream->fraction + AUDIO_BLOCK * stream->speed;
    bool flows = stream->written - first >= (unsigned)end + 4;
    if (!flows && !stream->flowing) return;
    Block own;
    if (flows) {
        resample(stream, first, 0, own.left);
        resample(stream, first, 1, own.right);
        stream->fraction = end - floor(end);
        stream->read = first + (unsigned)end;
    } else {
        for (int i = 0; i < AUDIO_BLOCK; i++) {
            own.left[i] = stream->last[0];
            own.right[i] = stream->last[1];
        }
    }
    block_add(&own, stream->flowing, flows, out);
    stream->flowing = flows;
}
