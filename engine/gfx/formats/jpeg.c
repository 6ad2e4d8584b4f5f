/* Through libjpeg-turbo. Its default arithmetic is exact, so every platform gets the same pixels. */
#include "gfx/formats/formats.h"

#include <jpeglib.h>
#include <setjmp.h>

#include <jerror.h> /* After jpeglib.h, which decides how its codes are numbered. */

enum { MOST_SCANS = 100 }; /* Encoders write about ten. Each may take a few bytes, and a pass over every pixel. */

typedef struct {
    struct jpeg_decompress_struct jpeg; /* First, so that the callbacks can find the rest. */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf failed;
    Error *error;
} JpegReader;

static void fail(j_common_ptr common) {
    JpegReader *reader = (JpegReader *)common;
    char cause[JMSG_LENGTH_MAX];
    reader->errors.format_message(common, cause);
    error_set(reader->error, "the JPEG is damaged, cut short or of a rare kind (%s)", cause);
    longjmp(reader->failed, 1);
}

/* libjpeg only warns of missing pixels, and paints them grey. Its other warnings are of harmless slips. */
static void hear(j_common_ptr common, int level) {
    (void)level;
    if (common->err->msg_code == JWRN_JPEG_EOF || common->err->msg_code == JWRN_HIT_MARKER) fail(common);
}

static void count_scans(j_common_ptr common) {
    JpegReader *reader = (JpegReader *)common;
    if (reader->jpeg.input_scan_number <= MOST_SCANS) return;
    error_set(reader->error, "the JPEG has more than the limit of %d progressive scans", MOST_SCANS);
    longjmp(reader->failed, 1);
}

/* Inks are stored as Adobe began it, with 255 for none. */
static Color color_of_inks(uint32_t inks) {
    Color plain = COLOR_BLACK | (inks & 0xff) << 16 | (inks & 0xff00) | (inks >> 16 & 0xff);
    return color_tinted(plain, COLOR_BLACK | (inks >> 24) * 0x010101);
}

static bool read_pixels(j_decompress_ptr jpeg, Image *image, Error *error) {
    bool inked = jpeg->out_color_space == JCS_CMYK;
    if (!inked) jpeg->out_color_space = JCS_EXT_BGRA;
    jpeg->do_block_smoothing = FALSE; /* It differs between versions. */
    jpeg_start_decompress(jpeg);
    if (!image_allocate(image, error)) return false;
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = &image->pixels[y * image->width];
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        for (int x = 0; inked && x < image->width; x++) row[x] = color_of_inks(row[x]);
    }
    return true;
}

static bool read_guarded(JpegReader *reader, Reader file, bool size_only, Image *image) {
    if (setjmp(reader->failed)) return false;
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    jpeg_mem_src(&reader->jpeg, file.next, file.left);
    jpeg_read_header(&reader->jpeg, TRUE);
    return image_set_size(image, reader->jpeg.image_width, reader->jpeg.image_height, reader->error) &&
           (size_only || read_pixels(&reader->jpeg, image, reader->error));
}

bool read_jpeg(Reader file, bool size_only, Image *image, Error *error) {
    JpegReader reader = {.progress.progress_monitor = count_scans, .error = error};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = fail;
    reader.errors.emit_message = hear;
    bool ok = read_guarded(&reader, file, size_only, image);
    jpeg_destroy_decompress(&reader.jpeg);
    return ok;
}
