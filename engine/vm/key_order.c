/* Comparing and sorting keys. */
#include "vm/keys.h"
#include "vm/sort.h"

enum { MOST_COMPARED = 48, LOOK_AHEAD = 16, DIGIT_BITS = 8, PREFIX_LETTERS = 7, LONGEST_RANKED = 16 * PREFIX_LETTERS };

static inline bool text_before(const Key *a, const Key *b) {
    if (a->text[0] != b->text[0]) return (uint8_t)a->text[0] < (uint8_t)b->text[0];
    int difference = memcmp(a->text, b->text, MIN_OF(a->size, b->size));
    return difference ? difference < 0 : a->size < b->size;
}

/* A float key is never a whole number within the integers' range, so converting ties only at 2^63, which is greater. */
static bool mixed_before(const Key *a, const Key *b) {
    if (a->kind == KEY_INTEGER && b->kind == KEY_FLOAT) return (double)a->integer <= b->number;
    if (a->kind == KEY_FLOAT && b->kind == KEY_INTEGER) return a->number < (double)b->integer;
    if (a->kind != b->kind) return a->kind < b->kind;
    switch (a->kind) {
    case KEY_FLOAT: return a->number < b->number;
    case KEY_OBJECT:
        return a->object->kind != b->object->kind ? a->object->kind < b->object->kind : a->object->id < b->object->id;
    case KEY_BORN: return a->birth < b->birth;
    case KEY_UNORDERED: return false;
    default: return a->integer < b->integer;
    }
}

bool key_before(const Key *a, const Key *b) {
    return a->kind == KEY_STRING && b->kind == KEY_STRING ? text_before(a, b) : mixed_before(a, b);
}

typedef struct {
    lua_State *L;
    const Key *keys;
} Sorting;

static inline bool index_before(void *context, uint32_t a, uint32_t b) {
    const Sorting *sorting = context;
    limits_check(sorting->L);
    return key_before(&sorting->keys[a], &sorting->keys[b]);
}

/* A rank never falls as keys rise, so only keys of equal rank need to be compared. */
typedef struct {
    uint64_t rank;
    uint32_t index;
} Ranked;

static uint64_t rank_of_number(double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits >> 63 ? ~bits : bits | UINT64_C(1) << 63;
}

/* Of a string, by the letters that follow the first `skipped`. The top byte tells the kinds apart. */
static uint64_t rank_of(const Key *key, size_t skipped) {
    uint64_t letters = 0;
    switch (key->kind) {
    case KEY_INTEGER: return rank_of_number((double)key->integer) >> 8;
    case KEY_FLOAT: return rank_of_number(key->number) >> 8;
    case KEY_STRING:
        for (size_t at = skipped; at < skipped + PREFIX_LETTERS; at++)
            letters = letters << 8 | (at < key->size ? (uint8_t)key->text[at] : 0);
        return (uint64_t)KEY_STRING << 56 | letters;
    case KEY_OBJECT:
        return (uint64_t)(KEY_OBJECT * 8 + key->object->kind) << 56 | MIN_OF(key->object->id, UINT64_MAX >> 8);
    default: return (uint64_t)key->kind << 59;
    }
}

static void sort_by_rank(Ranked *items, Ranked *spare, size_t count) {
    uint64_t differing = 0;
    for (size_t i = 1; i < count; i++) differing |= items[i].rank ^ items[0].rank;
    Ranked *from = items, *to = spare;
    for (int shift = 0; shift < 64 && differing >> shift; shift += DIGIT_BITS) {
        shift += __builtin_ctzll(differing >> shift);
        uint32_t starts[1 << DIGIT_BITS] = {0}, total = 0;
        for (size_t i = 0; i < count; i++) starts[from[i].rank >> shift & (COUNT_OF(starts) - 1)]++;
        for (size_t digit = 0; digit < COUNT_OF(starts); digit++) {
            uint32_t here = starts[digit];
            starts[digit] = total;
            total += here;
        }
        for (size_t i = 0; i < count; i++) to[starts[from[i].rank >> shift & (COUNT_OF(starts) - 1)]++] = from[i];
        Ranked *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != items) memcpy(items, from, count * sizeof *items);
}

typedef struct {
    Sorting sorting;
    const Ranked *items;
} Tie;

static bool tied_before(void *context, uint32_t a, uint32_t b) {
    Tie *tie = context;
    return index_before(&tie->sorting, tie->items[a].index, tie->items[b].index);
}

static void break_tie(Sorting sorting, Ranked *items, Ranked *spare, size_t count, uint32_t *space) {
    const uint32_t *order = sort_indices(space, count, tied_before, &(Tie){sorting, items});
    for (size_t i = 0; i < count; i++) spare[i] = items[order[i]];
    memcpy(items, spare, count * sizeof *items);
}

/* Strings that tie are ranked again by their next letters. */
static void sort_many(Sorting sorting, Ranked *items, Ranked *spare, size_t count, size_t skipped, uint32_t *space) {
    limits_check(sorting.L);
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(sorting.keys[items[MIN_OF(i + LOOK_AHEAD, count - 1)].index].text);
        items[i].rank = rank_of(&sorting.keys[items[i].index], skipped);
    }
    sort_by_rank(items, spare, count);
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && items[end].rank == items[first].rank;) end++;
        bool ranks_again = sorting.keys[items[first].index].kind == KEY_STRING && skipped < LONGEST_RANKED;
        if (end - first > MOST_COMPARED && ranks_again)
            sort_many(sorting, items + first, spare, end - first, skipped + PREFIX_LETTERS, space);
        else if (end - first > 1) break_tie(sorting, items + first, spare, end - first, space);
    }
}

const uint32_t *keys_sort(lua_State *L, const Key *keys, size_t count, uint32_t *space) {
    static const char workspace_key;
    if (count <= MOST_COMPARED) return sort_indices(space, count, index_before, &(Sorting){L, keys});
    luaL_checkstack(L, 2, NULL);
    Ranked *items = push_workspace(L, &workspace_key, ((size_t)2 << bits_needed(count - 1)) * sizeof *items);
    for (uint32_t i = 0; i < count; i++) items[i].index = i;
    sort_many((Sorting){L, keys}, items, items + count, count, 0, space);
    for (size_t i = 0; i < count; i++) space[i] = items[i].index;
    lua_pop(L, 1);
    return space;
}
