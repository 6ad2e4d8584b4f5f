/* What the fuzzers of saves, replays and snapshots share. They work in the current folder. */
#pragma once

#include <unistd.h>

#include "base/text.h"
#include "fuzz.h"
#include "os/files.h"
#include "play/container.h"
#include "play/play.h"

#define FIXTURES RUBBLE_SOURCE_DIR "/tests/fixtures"

int LLVMFuzzerInitialize(int *argc, char ***argv);

/* Gives libFuzzer its first inputs, which today's code has just made, and a length that keeps inputs quick. Flags
 * on the command line still win. */
static inline void start_from(const TextList *seeds, int max_length, int *argc, char ***argv) {
    static TextList words;
    Bytes flag = {0};
    ARRAY_EACH (seed, *seeds) bytes_printf(&flag, "%s%s", flag.count ? "," : "-seed_inputs=", *seed);
    ARRAY_PUSH(words, (*argv)[0]);
    ARRAY_PUSH(words, (char *)bytes_text(&flag));
    ARRAY_PUSH(words, text_format("-max_len=%d", max_length));
    /* Caches make it search the heap after most inputs, which takes far longer than they do. Leaks show at exit. */
    ARRAY_PUSH(words, "-detect_leaks=0");
    for (int i = 1; i <= *argc; i++) ARRAY_PUSH(words, (*argv)[i]);
    *argc = (int)words.count - 1;
    *argv = words.items;
}

static inline void put_file(const char *path, const char *text) {
    REQUIRE(file_create(path, text, strlen(text), &(Error){0}));
}

/* With an empty lib and no default game, which would take most of the time and most of a replay's bytes. */
static inline Play *small_play(bool record) {
    return play_create(&(PlaySetup){.places = {"small", FIXTURES "/home"}, .record = record});
}

static inline void play_ticks(Play *play, int count) {
    for (int tick = 0; tick < count; tick++) {
        Input input = {.amount[0][0] = tick & 4 ? AMOUNT_FULL : 0, .pointer.given = tick & 8, .view = DEFAULT_VIEW};
        play_tick(play, &input);
    }
}

/* A short game of keepsake, with each kind of change. */
static inline Play *eventful_play(void) {
    path_remove_all("small");
    put_file("small/scripts/lib/init.lua", "");
    Play *play = small_play(true);
    TextList mods = {(char *[]){"keepsake"}, 1, 1};
    REQUIRE(play_new_game(play, &(NewGame){.mods = &mods, .seed = 1, .players = 1, .view = DEFAULT_VIEW}));
    play_ticks(play, 13);
    REQUIRE(play_tune(play, "keepsake.speed", "200", &(Error){0}));
    Bytes result = {0};
    REQUIRE(play_console(play, "keepsake", "game.spawn 'chip'", &result));
    ARRAY_FREE(result);
    play_ticks(play, 13);
    REQUIRE(play_reload(play));
    play_ticks(play, 6);
    return play;
}

/* Mends the size and checksum of most inputs, which would otherwise all be refused before their content is read. */
static inline const char *write_sealed(const FileFormat *format, const uint8_t *data, size_t size) {
    enum { HEADER = 20, CHECKSUM = 8 };
    static char path[64];
    snprintf(path, sizeof path, "fuzz-%s-%ld.tmp", format->noun, (long)getpid());
    bool seals = size > HEADER + CHECKSUM && data[HEADER - 1] == 0;
    Bytes file = {0};
    bytes_put(&file, data, seals ? size - CHECKSUM : size);
    if (seals) container_end(&file);
    FILE *out = fopen(path, "wb");
    REQUIRE(out && (!file.count || fwrite(file.items, file.count, 1, out) == 1) && fclose(out) == 0);
    ARRAY_FREE(file);
    return path;
}

static inline void play_a_little(Play *play, bool opened, int ticks, const char *path) {
    if (opened) play_ticks(play, ticks);
    REQUIRE(opened || play_status(play)->failure.error.text[0]);
    play_destroy(play);
    unlink(path);
}
