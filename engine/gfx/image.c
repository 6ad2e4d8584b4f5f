#include "gfx/image.h"

#include <SDL_image.h>
#include <limits.h>

#include "base/bytes.h"
#include "base/maths.h"

typedef struct {
    char ppm; /* '3' for text, '6' for binary, and 0 for a PNG. */
    uint32_t width, height, most;
    Reader body; /* Of a PPM. */
} Header;

static bool begins(Reader reader, const char *start) {
    return reader.left >= strlen(start) && !memcmp(reader.next, start, strlen(start));
}

static uint32_t big_endian(Reader *reader) { return __builtin_bswap32(reader_u32(reader)); }

static bool read_png_header(Reader reader, Header *header, Error *error) {
    reader_take(&reader, 12);
    bool named = begins(reader, "IHDR");
    reader_take(&reader, 4);
    header->width = big_endian(&reader);
    header->height = big_endian(&reader);
    return (named && !reader.failed) || error_set(error, "the PNG is damaged: it has no header");
}

static bool at_digit(const Reader *reader) { return reader->left && *reader->next >= '0' && *reader->next <= '9'; }
static bool at_space(const Reader *reader) {
    return reader->left && *reader->next && strchr(" \t\r\n\v\f", *reader->next);
}

static void skip_comment(Reader *reader) {
    if (!begins(*reader, "#")) return;
    while (reader->left && *reader->next != '\n' && *reader->next != '\r') reader_take(reader, 1);
}

static uint32_t ppm_number(Reader *reader) {
    for (skip_comment(reader); at_space(reader); skip_comment(reader)) reader_take(reader, 1);
    if (!at_digit(reader)) reader->failed = true;
    uint64_t number = 0;
    while (!reader->failed && at_digit(reader)) {
        number = number * 10 + reader_u8(reader) - '0';
        number = MIN_OF(number, UINT32_MAX);
    }
    return (uint32_t)number;
}

static bool read_ppm_header(Reader reader, Header *header, Error *error) {
    header->ppm = (char)reader_take(&reader, 2)[1];
    header->width = ppm_number(&reader);
    header->height = ppm_number(&reader);
    header->most = ppm_number(&reader);
    if (reader.failed || !header->most)
        return error_set(error, "the PPM is damaged: it should begin with a width, a height and a brightest value");
    if (header->most > 255) return error_set(error, "the PPM has 16 bits a colour; save it with 8, or as a PNG");
    skip_comment(&reader);
    /* One space ends the header, but a file written on Windows has two, which only its length can tell. */
    bool crlf = begins(reader, "\r\n") && (reader.left - 2) / 3 >= (uint64_t)header->width * header->height;
    if (at_space(&reader)) reader_take(&reader, crlf ? 2 : 1);
    header->body = reader;
    return true;
}

static bool refuse_format(Reader reader, Error *error) {
    static const char *const FORMATS[][2] = {{"\xff\xd8\xff", "a JPEG"},
                                             {"GIF8", "a GIF"},
                                             {"BM", "a BMP"},
                                             {"II*", "a TIFF"},
                                             {"MM", "a TIFF"},
                                             {"8BPS", "a PSD"},
                                             {"<svg", "an SVG"},
                                             {"P1", "a PBM"},
                                             {"P4", "a PBM"},
                                             {"P2", "a PGM"},
                                             {"P5", "a PGM"},
                                             {"P7", "a PAM"},
                                             {"qoif", "a QOI"}};
    if (!reader.left) return error_set(error, "the file is empty");
    const char *format = NULL;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (begins(reader, FORMATS[i][0])) format = FORMATS[i][1];
    if (reader_take(&reader, 8) && begins(reader, "WEBP")) format = "a WebP";
    if (format) return error_set(error, "it is %s; save it as a PNG or a PPM", format);
    return error_set(error, "it is neither a PNG nor a PPM");
}

static bool read_any_header(Reader reader, Header *header, Error *error) {
    if (begins(reader, "\x89PNG")) return read_png_header(reader, header, error);
    if (begins(reader, "\xef\xbb\xbf")) reader_take(&reader, 3);
    if (begins(reader, "P3") || begins(reader, "P6")) return read_ppm_header(reader, header, error);
    return refuse_format(reader, error);
}

static bool read_header(const ImageSource *source, Header *header, Error *error) {
    if (source->size > INT_MAX / 2) return error_set(error, "the file is too large");
    if (!read_any_header(reader_of(source->bytes, source->size), header, error)) return false;
    if (!header->width || !header->height) return error_set(error, "it has no pixels");
    if (header->width > IMAGE_MAX_SIDE || header->height > IMAGE_MAX_SIDE)
        return error_set(error, "it is %u by %u pixels, and the limit is %d a side", header->width, header->height,
                         IMAGE_MAX_SIDE);
    if (header->ppm && header->body.left / 3 < header->width * header->height)
        return error_set(error, "the PPM is cut short: it should hold %u by %u pixels", header->width, header->height);
    return true;
}

bool image_measure(const ImageSource *source, Image *image, Error *error) {
    Header header = {0};
    if (!read_header(source, &header, error)) return false;
    *image = (Image){(int)header.width, (int)header.height, NULL};
    return true;
}

/* SDL_image gets the header as it was checked, and the newline that it needs after a last number. */
static void tidy_ppm(const Header *header, Bytes *tidy) {
    bytes_printf(tidy, "P%c %u %u %u\n", header->ppm, header->width, header->height, header->most);
    bytes_put(tidy, header->body.next, header->body.left);
    bytes_put_u8(tidy, '\n');
}

/* Leaves out the chunks that say nothing of the pixels: libpng would unpack them, and complain on standard error about
 * the colour profiles that common editors write. */
static void tidy_png(Reader reader, Bytes *tidy) {
    enum { SIGNATURE = 8, CHUNK_FRAME = 12, OPTIONAL_BIT = 0x20 };
    bytes_put(tidy, reader_take(&reader, SIGNATURE), SIGNATURE);
    while (reader.left >= CHUNK_FRAME) {
        Reader name = reader;
        size_t stated = (size_t)big_endian(&name) + CHUNK_FRAME, size = MIN_OF(stated, reader.left);
        const uint8_t *chunk = reader_take(&reader, size);
        if (!(*name.next & OPTIONAL_BIT) || begins(name, "tRNS")) bytes_put(tidy, chunk, size);
    }
}

static SDL_Surface *load_surface(const ImageSource *source, const Header *header) {
    Bytes tidy = {0};
    ARRAY_RESERVE(tidy, source->size + 8);
    if (header->ppm) tidy_ppm(header, &tidy);
    else tidy_png(reader_of(source->bytes, source->size), &tidy);
    SDL_RWops *stream = SDL_RWFromConstMem(tidy.items, (int)tidy.count);
    SDL_Surface *surface = NULL;
    if (stream) {
        surface = header->ppm ? IMG_LoadPNM_RW(stream) : IMG_LoadPNG_RW(stream);
        SDL_RWclose(stream);
    }
    ARRAY_FREE(tidy);
    return surface;
}

static uint32_t *pixels_of(const SDL_Surface *surface, const ImageSource *source) {
    uint32_t *pixels = mem_resize(NULL, (size_t)surface->w * surface->h, sizeof *pixels), *next = pixels;
    for (int y = 0; y < surface->h; y++) {
        const Color *row = (const Color *)((const uint8_t *)surface->pixels + (size_t)y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            Color color = row[x];
            if (source->has_transparent && !((color ^ source->transparent) & 0xffffff)) *next++ = 0;
            else *next++ = color >> 24 == 255 ? color : color_premultiplied(color);
        }
    }
    return pixels;
}

bool image_decode(const ImageSource *source, Image *image, Error *error) {
    Header header = {0};
    if (!read_header(source, &header, error)) return false;
    SDL_Surface *loaded = load_surface(source, &header);
    if (!loaded)
        return error_set(error, "the %s is damaged or cut short (%s)", header.ppm ? "PPM" : "PNG", SDL_GetError());
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    if (!surface) return error_set(error, "its pixels cannot be converted (%s)", SDL_GetError());
    *image = (Image){surface->w, surface->h, pixels_of(surface, source)};
    SDL_FreeSurface(surface);
    return true;
}

static bool is_solid(uint32_t pixel) { return pixel >> 24 >= 128; }

uint8_t *image_solid(const Image *image) {
    size_t count = (size_t)image->width * image->height;
    uint8_t *solid = mem_resize(NULL, count, 1);
    for (size_t i = 0; i < count; i++) solid[i] = is_solid(image->pixels[i]);
    return solid;
}

static Color made_opaque(uint32_t pixel) {
    Color color = COLOR_BLACK;
    for (int shift = 0; shift < 24; shift += 8) color |= (pixel >> shift & 255) * 255 / (pixel >> 24) << shift;
    return color;
}

int image_trace(const Image *image, Vec2 *points, Color *colors, int most) {
    enum { STEPS = 128 };
    Vec2 middle = {image->width / 2.0, image->height / 2.0};
    int count = 0;
    for (int direction = 0; direction < most; direction++) {
        Vec2 turn = exact_turn(TAU * direction / most), reach = {turn.x * middle.x, turn.y * middle.y};
        for (int step = STEPS; step > 0; step--) {
            Vec2 point = vec2_scale(reach, sqrt(2) * step / STEPS);
            int x = (int)floor(middle.x + point.x), y = (int)floor(middle.y + point.y);
            if (x < 0 || y < 0 || x >= image->width || y >= image->height) continue;
            uint32_t pixel = image->pixels[y * image->width + x];
            if (!is_solid(pixel)) continue;
            points[count] = point;
            colors[count++] = made_opaque(pixel);
            break;
        }
    }
    return count;
}
