/* Plain Lua data, and instances of classes, to bytes and back. Equal data gives equal bytes, but for the
 * births. All calls raise, so they run inside vm_run.
 *
 * A codec lives on the Lua stack from `begin` until the caller pops it, so an error leaks nothing. Tables that are
 * shared or cyclic stay so across all the values that one codec handles. */
#pragma once

#include "vm/vm.h"

enum { CODEC_MAX_DEPTH = 200 }; /* Tables within tables, below the value that is written. */

typedef struct Codec Codec;

/* Which of the constants (code/constants.h) come back as themselves. The rest are copied like any other table. */
typedef enum { KEEP_CONSTANT_KEYS, KEEP_ALL_CONSTANTS, KEEP_NO_CONSTANTS } ConstantsKept;

/* The part of a value that holds most of it. */
typedef struct {
    uint64_t values;
    Error path; /* As `describe` begins it. */
} Weight;

/* Any hook may be NULL. */
typedef struct {
    void *context;
    /* Writing. `describe` names the value being written, as "mod/file.lua:3: state"; it is called only to complain. */
    const char *(*describe)(lua_State *L, void *context);
    void (*write_object)(lua_State *L, void *context, const VmObject *object, Bytes *out); /* After its kind and id. */
    void (*warn)(void *context, const char *message);                                      /* Of an array with holes. */
    /* Reading: pushes the one userdata with this kind and id, after reading what write_object wrote. */
    void (*read_object)(lua_State *L, void *context, VmObject object, Reader *in);
    void (*require)(lua_State *L, const char *file);                /* Runs a file that made a constant in play. */
    void (*push_skipped)(lua_State *L, void *context, uint64_t id); /* See codec_skip_empty_data. */
    ConstantsKept constants;
} CodecHooks;

Codec *codec_begin_writing(lua_State *L, const CodecHooks *hooks, Bytes *out);
/* Makes a table known without writing it: later mentions become references. Announce in the same order when reading. */
void codec_announce(lua_State *L, Codec *codec, int table);
void codec_write(lua_State *L, Codec *codec, int index);
void codec_write_contents(lua_State *L, Codec *codec, int table); /* Of an announced table. */
void codec_write_empty_table(lua_State *L, Codec *codec);         /* The same bytes as codec_write of a new {}. */
bool codec_can_refer_to(lua_State *L, const Codec *codec,
                        int index); /* An entity, a timer or a table already written. */
/* Of all written so far. Unlike the bytes, it is the same whether equal tables are one shared table or copies. */
uint64_t codec_hash(const Codec *codec);
const Weight *codec_heaviest(const Codec *codec);    /* No values unless one part has many thousands. */
void codec_write_births(lua_State *L, Codec *codec); /* Last of all: what orders the tables as keys. */

Codec *codec_begin_reading(lua_State *L, const CodecHooks *hooks, Reader *in); /* Any bytes are safe. */
void codec_read(lua_State *L, Codec *codec);                                   /* Pushes the value. */
/* If an empty table comes next, passes over it as the data of the entity with this id, which need not be made yet.
 * Should the rest of the bytes call for it after all, the hook pushes it. */
bool codec_skip_empty_data(lua_State *L, Codec *codec, uint64_t id);
void codec_read_contents(lua_State *L, Codec *codec, int table); /* Into an announced, empty table. */

void codec_read_births(lua_State *L, Codec *codec);
