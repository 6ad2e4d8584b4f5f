/* Each table and function has a birth: a number that orders it as a key, in the same way in every process. */
#pragma once

#include "vm/vm.h"

/* The top bits of a birth. Things are ordered by when they were made, except where a restore may change that. */
typedef enum {
    BORN_LOADING,
    BORN_IN_LATE_FILE, /* One that was first required in play. By the file's name, then by when. */
    BORN_AS_DATA,      /* An entity's `data`, which is made when first read. By the entity's id. */
    BORN_IN_PLAY
} BirthKind;
enum { BIRTH_KIND_SHIFT = 62 };

static inline uint64_t birth_numbered(BirthKind kind, uint64_t number) {
    return (uint64_t)kind << BIRTH_KIND_SHIFT | number << 2 >> 2;
}
static inline BirthKind birth_kind(uint64_t birth) { return (BirthKind)(birth >> BIRTH_KIND_SHIFT); }
static inline bool is_code(uint64_t birth) { return birth_kind(birth) <= BORN_IN_LATE_FILE; }
static inline uint64_t first_birth_in_late_file(const char *file) {
    return birth_numbered(BORN_IN_LATE_FILE, hash_bytes(file, strlen(file)) << 26);
}

uint64_t birth_of(lua_State *L, int index); /* 0 for any other value, and for a C function with no upvalue. */
void set_birth(lua_State *L, int table, uint64_t birth);
uint64_t next_birth(lua_State *L);
void set_next_birth(lua_State *L, uint64_t next);
