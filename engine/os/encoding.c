#include "os/encoding.h"

#include "base/text.h"

/* Our files start with an ASCII character, so a zero byte beside it gives away UTF-16 that has no mark. */
static bool starts_utf16(uint8_t low, uint8_t high) { return (low == 0xff && high == 0xfe) || (low && !high); }

bool text_decode(const uint8_t *data, size_t size, Bytes *out) {
    out->count = 0;
    bool big_endian = size >= 2 && starts_utf16(data[1], data[0]);
    if (big_endian || (size >= 2 && starts_utf16(data[0], data[1])))
        return utf16_decode(data, size - size % 2, big_endian, out) && size % 2 == 0;
    bytes_put(out, data, size);
    return true;
}

void text_as_saved(const uint8_t *data, size_t size, Bytes *out) {
    text_decode(data, size, out);
    const char *from = bytes_text(out), *end = from + out->count;
    while (text_starts_with(from, "\xef\xbb\xbf")) from += 3;
    if (from == (const char *)out->items && !memchr(from, '\r', out->count)) return;
    uint8_t *to = out->items;
    for (; from < end; from++) {
        if (*from == '\r' && from[1] == '\n') continue;
        *to++ = *from == '\r' ? '\n' : (uint8_t)*from;
    }
    out->count = (size_t)(to - out->items);
    bytes_text(out);
}
