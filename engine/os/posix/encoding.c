#include "os/encoding.h"

#include <iconv.h>

/* Our files start with an ASCII character, so a zero byte beside it gives away UTF-16 that has no mark. */
static const char *wide_encoding(const uint8_t *data) {
    if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] && !data[1])) return "UTF-16LE";
    return (data[0] == 0xfe && data[1] == 0xff) || (!data[0] && data[1]) ? "UTF-16BE" : NULL;
}

bool text_decode(const uint8_t *data, size_t size, Bytes *out) {
    out->count = 0;
    if (size < 2 || !wide_encoding(data)) {
        bytes_put(out, data, size);
        return true;
    }
    iconv_t converter = iconv_open("UTF-8", wide_encoding(data));
    if ((intptr_t)converter == -1) return false;
    bool whole = size % 2 == 0;
    ARRAY_RESERVE(*out, 2 * size);
    for (char *next = (char *)data; size >= 2;) {
        char *end = (char *)out->items + out->count;
        iconv(converter, &next, &size, &end, &(size_t){out->capacity - out->count});
        out->count = (size_t)(end - (char *)out->items);
        if (size < 2) break;
        bytes_printf(out, "\xef\xbf\xbd");
        next += 2;
        size -= 2;
        whole = false;
    }
    iconv_close(converter);
    return whole;
}
