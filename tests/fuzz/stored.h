/* What the save and replay fuzzers share. Each input is a whole file, as the fixtures are. */
#pragma once

#include <unistd.h>

#include "fuzz.h"
#include "play/container.h"
#include "play/play.h"

/* Mends the size and checksum of most inputs, which would otherwise all be refused before their content is read. */
static inline const char *write_sealed(const FileFormat *format, const uint8_t *data, size_t size) {
    enum { HEADER = 20, CHECKSUM = 8 };
    static char path[64];
    snprintf(path, sizeof path, "fuzz-%s-%ld.tmp", format->noun, (long)getpid());
    Bytes file = {0};
    if (size > HEADER + CHECKSUM && data[HEADER - 1] == 0) {
        container_begin(format, &file);
        bytes_put(&file, data + HEADER, size - HEADER - CHECKSUM);
        container_end(&file);
    } else {
        bytes_put(&file, data, size);
    }
    FILE *out = fopen(path, "wb");
    REQUIRE(out && (!file.count || fwrite(file.items, file.count, 1, out) == 1) && fclose(out) == 0);
    ARRAY_FREE(file);
    return path;
}

static inline Play *fuzzed_play(void) {
    return play_create(&(PlaySetup){.places = {RUBBLE_SOURCE_DIR, RUBBLE_SOURCE_DIR "/tests/fixtures/home"}});
}

static inline void play_a_little(Play *play, bool opened, const char *path) {
    for (int tick = 0; opened && tick < 40; tick++) play_tick(play, &(Input){.view = DEFAULT_VIEW});
    REQUIRE(opened || play_status(play)->failure.error.text[0]);
    play_destroy(play);
    unlink(path);
}
