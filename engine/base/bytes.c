#include "base/bytes.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/random.h"
#include "base/text.h"

void bytes_put_block(Bytes *bytes, const void *data, size_t size) {
    bytes_put_varint(bytes, size);
    bytes_put(bytes, data, size);
}

void bytes_put_string(Bytes *bytes, const char *text) { bytes_put_block(bytes, text, strlen(text) + 1); }

void bytes_printf(Bytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    ARRAY_RESERVE(*bytes, bytes->count + size + 1);
    va_start(arguments, format);
    vsnprintf((char *)bytes->items + bytes->count, size + 1, format, arguments);
    va_end(arguments);
    bytes->count += size;
}

void bytes_put_json(Bytes *bytes, const char *text) {
    bytes_put_u8(bytes, '"');
    for (const char *end = text + strlen(text); text < end;) {
        const char *start = text;
        uint32_t code = utf8_next(&text, end);
        if (code == '"' || code == '\\') bytes_printf(bytes, "\\%c", (int)code);
        else if (code == UTF8_REPLACEMENT || text_is_control(code)) bytes_printf(bytes, "\\u%04x", code);
        else bytes_put(bytes, start, text - start);
    }
    bytes_put_u8(bytes, '"');
}

const char *bytes_text(Bytes *bytes) {
    bytes_put_u8(bytes, 0);
    bytes->count--;
    return (const char *)bytes->items;
}

uint64_t reader_varint(Reader *reader) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint8_t byte = reader_u8(reader);
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return reader->failed ? 0 : value;
    }
    reader->failed = true;
    return 0;
}

uint64_t reader_below(Reader *reader, uint64_t limit) {
    uint64_t value = reader_varint(reader);
    if (value < limit) return value;
    reader->failed = true;
    return 0;
}

size_t reader_count(Reader *reader) { return reader_below(reader, reader->left); }

double reader_finite(Reader *reader) {
    double value = reader_f64(reader);
    if (isfinite(value)) return value;
    reader->failed = true;
    return 0;
}

Vec2 reader_point(Reader *reader) {
    double x = reader_finite(reader);
    return (Vec2){x, reader_finite(reader)};
}

double reader_between(Reader *reader, double min, double max) {
    double number = reader_f64(reader);
    reader->failed |= !(number >= min && number <= max);
    return reader->failed ? min : number;
}

Reader reader_block(Reader *reader) {
    size_t size = reader_count(reader);
    const uint8_t *start = reader_take(reader, size);
    return reader->failed ? (Reader){.failed = true} : reader_of(start, size);
}

const char *reader_string(Reader *reader) {
    Reader block = reader_block(reader);
    if (block.left && memchr(block.next, 0, block.left) == block.next + block.left - 1) return (const char *)block.next;
    reader->failed = true;
    return "";
}

uint64_t hash_bytes(const void *data, size_t size) {
    /* Four lanes, so that the multiplications overlap. */
    uint64_t lanes[4] = {1, 2, 3, 4}, hash = size, word;
    const uint8_t *next = data;
    bool long_input = size >= sizeof lanes;
    for (; size >= sizeof lanes; size -= sizeof lanes) {
        for (int i = 0; i < 4; i++) {
            memcpy(&word, next, 8);
            word = (lanes[i] ^ word) * RNG_STEP;
            lanes[i] = (word ^ (word >> 32)) + RNG_STEP;
            next += 8;
        }
    }
    for (int i = 0; long_input && i < 4; i++) hash = mix_bits(hash ^ lanes[i]);
    for (size_t at = 0; at < size; at += 8) {
        word = 0;
        memcpy(&word, next + at, MIN_OF(size - at, 8));
        hash = mix_bits(hash + RNG_STEP) ^ word;
    }
    return mix_bits(hash + RNG_STEP);
}
