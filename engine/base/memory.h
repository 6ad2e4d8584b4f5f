/* Allocation and growing arrays. Every input has a stated limit, so running out of memory ends the program. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>

enum { CACHE_LINE = 64 };

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))
#define MIN_OF(a, b) ((a) < (b) ? (a) : (b))
#define MAX_OF(a, b) ((a) > (b) ? (a) : (b))
#ifdef __clang__
#define PRINTF_LIKE(format_index) __attribute__((format(printf, (format_index), (format_index) + 1)))
#else /* To gcc for Windows, plain `printf` means Microsoft's. */
#define PRINTF_LIKE(format_index) __attribute__((format(gnu_printf, (format_index), (format_index) + 1)))
#endif

/* Release all of these with free. */
void *mem_zeroed(size_t count, size_t size);
void *mem_resize(void *block, size_t count, size_t size);
void *mem_copy(const void *source, size_t size); /* With a zero byte after the copy. */
#define NEW(type) ((type *)mem_zeroed(1, sizeof(type)))

void *mem_aligned(size_t size); /* To a cache line, for wide vectors. Not zeroed. */
void mem_aligned_free(void *block);

/* How often the calls above have run, so that tests can show that a steady frame allocates nothing. */
size_t mem_allocation_count(void);

/* A zeroed array is empty. The macros evaluate `array` more than once, and growing moves the items. */
#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        __typeof__(type) *items;                                                                                       \
        size_t count, capacity;                                                                                        \
    }
void *array_grown(void *items, size_t *capacity, size_t needed, size_t item_size);
#define ARRAY_RESERVE(array, needed)                                                                                   \
    ((size_t)(needed) > (array).capacity                                                                               \
         ? (void)((array).items = array_grown((array).items, &(array).capacity, (needed), sizeof *(array).items))      \
         : (void)0)
#define ARRAY_PUSH(array, ...) (ARRAY_RESERVE(array, (array).count + 1), (array).items[(array).count++] = (__VA_ARGS__))
/* Into an empty array. */
#define ARRAY_COPY(to, from)                                                                                           \
    ((to).items = mem_copy((from).items, (from).count * sizeof *(from).items),                                         \
     (to).count = (to).capacity = (from).count)
#define ARRAY_LAST(array) ((array).items[(array).count - 1])
#define ARRAY_FREE(array) (free((array).items), (array).items = NULL, (array).count = (array).capacity = 0)
/* A large array that is mostly unused, since some busy moment has passed. */
#define ARRAY_IS_SLACK(array)                                                                                          \
    ((array).capacity * sizeof *(array).items > 32 << 10 && (array).count < (array).capacity / 8)
/* For an array that is filled again and again: it keeps its memory, unless the last filling left that slack. */
#define ARRAY_EMPTY(array) (ARRAY_IS_SLACK(array) ? (void)ARRAY_FREE(array) : (void)((array).count = 0))
/* `item` points at each item in turn. */
#define ARRAY_EACH(item, array)                                                                                        \
    for (__typeof__(*(array).items) *(item) = (array).items; (item) && (item) < (array).items + (array).count; (item)++)
