/* Reading the tables of a font file. Numbers are big-endian, and whatever lies past the end reads as zero. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Table;

#define TABLE_TAG(text) ((uint32_t)(text)[0] << 24 | (text)[1] << 16 | (text)[2] << 8 | (text)[3])

static inline uint32_t table_u16(Table table, uint64_t at) {
    return at + 2 <= table.size ? (uint32_t)table.bytes[at] << 8 | table.bytes[at + 1] : 0;
}
static inline int table_i16(Table table, uint64_t at) { return (int)(table_u16(table, at) ^ 0x8000) - 0x8000; }
static inline uint32_t table_u32(Table table, uint64_t at) {
    return table_u16(table, at) << 16 | table_u16(table, at + 2);
}

static inline Table table_from(Table table, uint64_t at) {
    return at < table.size ? (Table){table.bytes + at, table.size - (size_t)at} : (Table){0};
}

/* Follows the 16-bit offset at `at`, where 0 means that there is nothing. */
static inline Table table_linked(Table table, uint64_t at) {
    uint32_t offset = table_u16(table, at);
    return offset ? table_from(table, offset) : (Table){0};
}

/* Of `count` sorted numbers, `stride` bytes apart, the first that is at least `key`; `count` if none is. */
static inline uint32_t table_search(Table table, uint32_t (*read)(Table, uint64_t), uint32_t count, uint32_t stride,
                                    uint32_t key) {
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (read(table, (uint64_t)middle * stride) < key) low = middle + 1;
        else high = middle;
    }
    return low;
}
