/* Files as the game would read them, for the editor to show. */
#include "audio/decode.h"
#include "cli/web/page.h"
#include "gfx/image.h"
#include "os/encoding.h"
#include "os/files.h"

static Reading reading;
static Error error;

typedef bool Decode(const Bytes *file);

static bool decode_text(const Bytes *file) {
    Bytes text = {0};
    bool whole = text_decode(file->items, file->count, &text);
    reading = (Reading){.data = text.items, .size = text.count};
    return whole || error_set(&error, "is damaged UTF-16");
}

static uint32_t straight_red_first(uint32_t premultiplied) {
    uint32_t alpha = premultiplied >> 24, pixel = alpha;
    for (int shift = 0; shift < 24; shift += 8)
        pixel = pixel << 8 | (premultiplied >> shift & 0xff) * 255 / MAX_OF(alpha, 1);
    return pixel;
}

static bool decode_image(const Bytes *file) {
    Image image = {0};
    if (!image_decode(&(ImageSource){.bytes = file->items, .size = file->count}, &image, &error)) return false;
    size_t count = (size_t)image.width * image.height;
    for (size_t i = 0; i < count; i++) image.pixels[i] = straight_red_first(image.pixels[i]);
    reading = (Reading){.data = image.pixels, .size = count * sizeof *image.pixels, .per_unit = image.width};
    return true;
}

static bool decode_sound(const Bytes *file) {
    Sample sample = {0};
    if (!decode_sound_file(file->items, file->count, &sample, &error)) return false;
    reading = (Reading){.data = sample.frames,
                        .size = sample.frame_count * SAMPLE_FRAME_SIZE,
                        .per_unit = (int)round(sample.speed * AUDIO_RATE)};
    return true;
}

static const Reading *read_with(Decode *decode, const char *path) {
    Bytes file = {0};
    reading = (Reading){0};
    if (!file_read(path, INT32_MAX, &file, &error) || !decode(&file)) reading.failure = error.text;
    ARRAY_FREE(file);
    return &reading;
}

const Reading *page_read_text(const char *path) { return read_with(decode_text, path); }
const Reading *page_read_image(const char *path) { return read_with(decode_image, path); }
const Reading *page_read_sound(const char *path) { return read_with(decode_sound, path); }
