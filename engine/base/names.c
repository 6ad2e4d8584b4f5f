#include "base/names.h"

#include "base/bytes.h"

static NameId *bucket_for(const Names *names, const char *text) {
    for (size_t at = hash_bytes(text, strlen(text));; at++) {
        NameId *bucket = &names->buckets[at & (names->bucket_count - 1)];
        if (*bucket == NAME_NONE || text_equal(names_text(names, *bucket), text)) return bucket;
    }
}

NameId names_find(const Names *names, const char *text) {
    return names->bucket_count ? *bucket_for(names, text) : NAME_NONE;
}

static void grow(Names *names) {
    names->bucket_count = MAX_OF(names->bucket_count * 2, 32);
    names->buckets = mem_resize(names->buckets, names->bucket_count, sizeof(NameId));
    for (size_t i = 0; i < names->bucket_count; i++) names->buckets[i] = NAME_NONE;
    for (size_t id = 0; id < names->texts.count; id++) *bucket_for(names, names->texts.items[id]) = (NameId)id;
}

NameId names_add(Names *names, const char *text) {
    if (names->texts.count * 2 >= names->bucket_count) grow(names);
    NameId *bucket = bucket_for(names, text);
    if (*bucket == NAME_NONE) {
        *bucket = (NameId)names->texts.count;
        ARRAY_PUSH(names->texts, text_copy(text));
    }
    return *bucket;
}

void names_free(Names *names) {
    text_list_free(&names->texts);
    free(names->buckets);
    *names = (Names){0};
}
