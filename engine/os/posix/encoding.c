#include "os/encoding.h"

#include <iconv.h>

bool utf16_decode(const uint8_t *data, size_t size, bool big_endian, Bytes *out) {
    iconv_t converter = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1) return false;
    bool whole = true;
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
