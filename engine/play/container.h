/* The wrapping that saves and replays share: eight bytes of name, a version, a size, the content and a checksum. */
#pragma once

#include "game/game.h"

typedef struct {
    const char *magic; /* Eight characters. */
    const char *noun;
    uint32_t version;
} FileFormat;

extern const FileFormat SAVE_FORMAT, REPLAY_FORMAT;

void container_begin(const FileFormat *format, Bytes *file); /* Then append the content. */
void container_end(Bytes *file);
/* Ends the file and writes it, all or nothing, unless it is too large to be read again. For any thread. */
bool container_write(const FileFormat *format, Bytes *file, const char *path, Error *error);
/* Reads and checks a whole file. `content` points into `file`. */
bool container_read(const FileFormat *format, const char *path, Bytes *file, Reader *content, Error *error);
bool container_damaged(const FileFormat *format, const char *path, Error *error); /* Always false. */

void overrides_save(const Overrides *overrides, Bytes *out);
void overrides_restore(Overrides *overrides, Reader *in);
