#include "play/container.h"

#include "os/files.h"
#include "play/play.h"

enum {
    MAGIC_SIZE = 8,
    HEADER_SIZE = MAGIC_SIZE + 4 + 8,
    CHECKSUM_SIZE = 8,
    MAX_FILE_BYTES = 1 << 30,
    MAX_OVERRIDES = 20000
};

const FileFormat SAVE_FORMAT = {"RUBBLESV", "save", 4}, REPLAY_FORMAT = {"RUBBLERP", "replay", 4};

void container_begin(const FileFormat *format, Bytes *file) {
    bytes_put(file, format->magic, MAGIC_SIZE);
    bytes_put_u32(file, format->version);
    bytes_put_u64(file, 0);
}

void container_end(Bytes *file) {
    uint64_t size = file->count - HEADER_SIZE;
    memcpy(file->items + HEADER_SIZE - sizeof size, &size, sizeof size);
    bytes_put_u64(file, hash_bytes(file->items, file->count));
}

bool container_write(const FileFormat *format, Bytes *file, const char *path, Error *error) {
    if (file->count > MAX_FILE_BYTES - CHECKSUM_SIZE)
        return error_set(error, "%s: was not written: the %s would take %zu MB, and Rubble opens none over %d MB", path,
                         format->noun, ((file->count + CHECKSUM_SIZE - 1) >> 20) + 1, MAX_FILE_BYTES >> 20);
    container_end(file);
    return file_replace(path, file->items, file->count, error);
}

bool container_damaged(const FileFormat *format, const char *path, Error *error) {
    return error_set(error, "%s: the %s is damaged", path, format->noun);
}

static bool begins_as(const FileFormat *format, const Bytes *file) {
    return memcmp(file->items, format->magic, MIN_OF(file->count, MAGIC_SIZE)) == 0;
}

StoredKind stored_kind(const char *path) {
    char start[MAGIC_SIZE];
    FILE *file = path_kind(path) == PATH_FILE ? file_open(path, false, &(Error){0}) : NULL;
    if (!file) return STORED_OTHER;
    bool whole = fread(start, 1, MAGIC_SIZE, file) == MAGIC_SIZE;
    fclose(file);
    if (whole && memcmp(start, SAVE_FORMAT.magic, MAGIC_SIZE) == 0) return STORED_SAVE;
    return whole && memcmp(start, REPLAY_FORMAT.magic, MAGIC_SIZE) == 0 ? STORED_REPLAY : STORED_OTHER;
}

bool container_read(const FileFormat *format, const char *path, Bytes *file, Reader *content, Error *error) {
    if (!file_read(path, MAX_FILE_BYTES, file, error)) return false;
    if (!file->count) return error_set(error, "%s: is empty, not a Rubble %s", path, format->noun);
    if (!begins_as(format, file)) {
        const char *other = begins_as(&SAVE_FORMAT, file)     ? "; it is a save: open it with --load"
                            : begins_as(&REPLAY_FORMAT, file) ? "; it is a replay: open it with `rubble replay`"
                                                              : "";
        return error_set(error, "%s: is not a Rubble %s%s", path, format->noun, other);
    }
    Reader in = reader_over(file);
    reader_take(&in, MAGIC_SIZE);
    uint32_t version = reader_u32(&in);
    if (version > format->version)
        return error_set(
            error,
            "%s: the %s is from a newer Rubble, or damaged: it has format version %u, and this one reads up to %u",
            path, format->noun, version, format->version);
    uint64_t size = reader_u64(&in);
    const uint8_t *start = reader_take(&in, (size_t)MIN_OF(size, MAX_FILE_BYTES));
    uint64_t checksum = reader_u64(&in);
    if (in.failed) return error_set(error, "%s: the %s is damaged: it is cut short", path, format->noun);
    if (in.left || checksum != hash_bytes(file->items, file->count - CHECKSUM_SIZE))
        return error_set(error, "%s: the %s is damaged: its checksum does not match", path, format->noun);
    *content = reader_of(start, size);
    return true;
}

void overrides_save(const Overrides *overrides, Bytes *out) {
    bytes_put_varint(out, overrides->count);
    ARRAY_EACH (override, *overrides) {
        bytes_put_string(out, override->name);
        bytes_put_string(out, override->value);
        bytes_put_string(out, override->from_files);
    }
}

void overrides_restore(Overrides *overrides, Reader *in) {
    for (size_t count = reader_below(in, MAX_OVERRIDES + 1); count > 0 && !in->failed; count--) {
        const char *name = reader_string(in), *value = reader_string(in);
        overrides_set(overrides, name, value, reader_string(in));
    }
}
