/* Writing booleans, numbers and strings. Each function that writes a value returns its hash. */
#pragma once

#include <math.h>

#include "base/simd.h"
#include "vm/codec/format.h"

enum { LONGEST_VARINT = 10 };

static inline uint64_t fold(uint64_t hash, uint64_t part) { return mix_bits(hash * RNG_STEP + part + RNG_STEP); }

static inline uint8_t *room_for_a_few(Bytes *out) {
    ARRAY_RESERVE(*out, out->count + 2 * LONGEST_VARINT);
    return out->items + out->count;
}

static inline uint8_t *put_varint(uint8_t *next, uint64_t value) {
    for (; value >= 0x80; value >>= 7) *next++ = (uint8_t)(value | 0x80);
    *next = (uint8_t)value;
    return next + 1;
}

static inline void put_varints(Bytes *out, uint64_t first, uint64_t second) {
    uint8_t *end = put_varint(put_varint(room_for_a_few(out), first), second);
    out->count = (size_t)(end - out->items);
}

/* Most are field names, so short that copying and hashing them in one loop beats two calls. */
static inline uint64_t write_string(Bytes *out, const char *text, size_t size) {
    if (size > sizeof(uint64_t)) {
        put_varints(out, TAG_STRING, size);
        bytes_put(out, text, size);
        return fold(TAG_STRING, hash_bytes(text, size));
    }
    uint8_t *next = room_for_a_few(out);
    out->count += 2 + size;
    *next++ = TAG_STRING;
    *next++ = (uint8_t)size;
    uint64_t packed = 0;
    for (size_t i = 0; i < size; i++) packed = packed << 8 | (next[i] = (uint8_t)text[i]);
    return fold(TAG_STRING | size << 8, packed);
}

static inline bool is_nan(const Key *value) { return value->kind == KEY_FLOAT && isnan(value->number); }

INLINE uint64_t write_scalar(Bytes *out, const Key *value) {
    uint64_t bits = (uint64_t)value->integer;
    switch (value->kind) {
    case KEY_INTEGER: {
        put_varints(out, TAG_INTEGER, fold_sign(bits));
        return fold(TAG_INTEGER, bits);
    }
    case KEY_FLOAT: {
        uint8_t *next = room_for_a_few(out);
        out->count += 1 + sizeof bits;
        *next = TAG_FLOAT;
        memcpy(next + 1, &bits, sizeof bits);
        return fold(TAG_FLOAT, bits);
    }
    case KEY_STRING: return write_string(out, value->text, value->size);
    default: {
        bytes_put_u8(out, bits ? TAG_TRUE : TAG_FALSE);
        return bits ? TAG_TRUE : TAG_FALSE;
    }
    }
}
