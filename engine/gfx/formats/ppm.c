/* A PPM is a list of numbers, often written by a script or by hand. We read it ourselves, because the libraries cannot
 * give its size before they allocate, or refuse or misread it as Windows saves it. */
#include "gfx/formats/formats.h"

typedef struct {
    Reader file;
    bool is_text;
    uint32_t brightest;
} Ppm;

static bool at_any(const Reader *file, const char *set) {
    return !file->failed && file->left && *file->next && strchr(set, *file->next);
}
static bool at_digit(const Reader *file) { return at_any(file, "0123456789"); }
static bool at_space(const Reader *file) { return at_any(file, " \t\r\n\v\f"); }

static void skip_comment(Reader *file) {
    if (!at_any(file, "#")) return;
    while (file->left && !at_any(file, "\r\n")) reader_take(file, 1);
}

static uint32_t next_number(Reader *file) {
    for (skip_comment(file); at_space(file); skip_comment(file)) reader_take(file, 1);
    if (!at_digit(file)) file->failed = true;
    uint64_t number = 0;
    while (at_digit(file)) {
        number = number * 10 + reader_u8(file) - '0';
        number = MIN_OF(number, UINT32_MAX);
    }
    return (uint32_t)number;
}

static uint32_t next_level(Ppm *ppm) {
    uint32_t value = ppm->is_text ? next_number(&ppm->file) : reader_u8(&ppm->file);
    if (ppm->is_text && ppm->file.left && !at_any(&ppm->file, "#")) reader_take(&ppm->file, 1); /* Even a comma. */
    if (ppm->brightest <= 255) return (uint8_t)((uint8_t)value * 255 / ppm->brightest);
    if (!ppm->is_text) value = value << 8 | reader_u8(&ppm->file);
    return (MIN_OF(value, ppm->brightest) * 255 + ppm->brightest / 2) / ppm->brightest;
}

bool read_ppm(Reader file, bool size_only, Image *image, Error *error) {
    while (reader_u8(&file) != 'P' && !file.failed) continue; /* Past any byte order mark. */
    bool is_text = reader_u8(&file) == '3';
    uint32_t width = next_number(&file);
    uint32_t height = next_number(&file);
    uint32_t brightest = next_number(&file);
    if (file.failed || !brightest || brightest > UINT16_MAX)
        return error_set(error, "the PPM is damaged: it should begin with a width, a height and a brightest value");
    if (!image_set_size(image, width, height, error)) return false;

    size_t count = (size_t)width * height, least_bytes = count * (brightest > 255 && !is_text ? 6 : 3);
    skip_comment(&file);
    /* One space ends the header, but a file written on Windows has two, which only its length can tell. */
    bool crlf = file.left >= least_bytes + 2 && memcmp(file.next, "\r\n", 2) == 0;
    if (at_space(&file)) reader_take(&file, crlf ? 2 : 1);
    if (file.left < least_bytes)
        return error_set(error, "the PPM is cut short: it should hold %u by %u pixels", width, height);
    if (size_only) return true;

    if (!image_allocate(image, error)) return false;
    Ppm ppm = {file, is_text, brightest};
    for (size_t i = 0; i < count && !ppm.file.failed; i++) {
        image->pixels[i] = COLOR_BLACK;
        for (int shift = 16; shift >= 0; shift -= 8) image->pixels[i] |= next_level(&ppm) << shift;
    }
    return !ppm.file.failed || error_set(error, "the PPM is damaged or cut short (a number is missing)");
}
