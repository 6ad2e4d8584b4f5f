/* Writing and reading bytes. Numbers are little-endian, so nothing stored depends on a struct's layout. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "base/vec2.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bytes.h copies numbers as they lie in memory");

typedef ARRAY(uint8_t) Bytes; /* Release with ARRAY_FREE. */

static inline void bytes_put(Bytes *bytes, const void *data, size_t size) {
    if (!size) return;
    ARRAY_RESERVE(*bytes, bytes->count + size);
    memcpy(bytes->items + bytes->count, data, size);
    bytes->count += size;
}
static inline void bytes_put_u8(Bytes *bytes, uint8_t value) { bytes_put(bytes, &value, 1); }
static inline void bytes_put_u32(Bytes *bytes, uint32_t value) { bytes_put(bytes, &value, 4); }
static inline void bytes_put_u64(Bytes *bytes, uint64_t value) { bytes_put(bytes, &value, 8); }
static inline void bytes_put_f64(Bytes *bytes, double value) { bytes_put(bytes, &value, 8); }
static inline void bytes_put_point(Bytes *bytes, Vec2 point) { bytes_put(bytes, (double[]){point.x, point.y}, 16); }
static inline void bytes_put_varint(Bytes *bytes, uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes_put_u8(bytes, (uint8_t)(value | 0x80));
    bytes_put_u8(bytes, (uint8_t)value);
}
void bytes_put_block(Bytes *bytes, const void *data, size_t size); /* Its size, then the data. */
void bytes_put_string(Bytes *bytes, const char *text);             /* A block that ends with its zero byte. */

/* Building text. */
void bytes_printf(Bytes *bytes, const char *format, ...) PRINTF_LIKE(2);
void bytes_put_json(Bytes *bytes, const char *text); /* Quoted and escaped; broken UTF-8 becomes U+FFFD. */
const char *bytes_text(Bytes *bytes);                /* Ends the content with a zero byte that is not counted. */

/* A read past the end sets `failed` and gives zeros, so check once after a run of reads. */
typedef struct {
    const uint8_t *next;
    size_t left;
    bool failed;
} Reader;

static inline Reader reader_of(const void *data, size_t size) { return (Reader){.next = data, .left = size}; }
static inline Reader reader_over(const Bytes *bytes) { return reader_of(bytes->items, bytes->count); }
static inline const uint8_t *reader_take(Reader *reader, size_t size) { /* NULL on failure. */
    if (reader->failed || size > reader->left) {
        reader->failed = true;
        return NULL;
    }
    const uint8_t *start = reader->next;
    if (size) reader->next += size;
    reader->left -= size;
    return start;
}
static inline void reader_copy(Reader *reader, void *out, size_t size) {
    const uint8_t *start = reader_take(reader, size);
    if (start) memcpy(out, start, size);
    else memset(out, 0, size);
}
#define READER_OF_TYPE(name, type)                                                                                     \
    static inline type name(Reader *reader) {                                                                          \
        type value;                                                                                                    \
        reader_copy(reader, &value, sizeof value);                                                                     \
        return value;                                                                                                  \
    }
READER_OF_TYPE(reader_u8, uint8_t)
READER_OF_TYPE(reader_u32, uint32_t)
READER_OF_TYPE(reader_u64, uint64_t)
READER_OF_TYPE(reader_f64, double)
uint64_t reader_varint(Reader *reader);
uint64_t reader_below(Reader *reader, uint64_t limit);         /* A varint; fails unless it is less than `limit`. */
size_t reader_count(Reader *reader);                           /* A count of things that each take a byte or more. */
double reader_finite(Reader *reader);                          /* Fails on NaN and infinity. */
Vec2 reader_point(Reader *reader);                             /* Likewise. */
double reader_between(Reader *reader, double min, double max); /* Fails, and gives `min`, for any other. */
Reader reader_block(Reader *reader);
const char *reader_string(Reader *reader); /* Points into the data; "" on failure. */

/* Stored in files, so it must never change. It finds damage, not forgery. */
uint64_t hash_bytes(const void *data, size_t size);
