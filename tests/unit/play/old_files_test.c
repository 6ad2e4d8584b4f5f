/* What a game keeps of files that were saved over while it was played. */
#include "mods/past/stand_in.h"
#include "os/files.h"
#include "play/container.h"
#include "play/internal.h"
#include "play/replay_draft.h"
#include "play/rig.h"

enum { LIMIT = 1 << 20, FILE_SIZE = 200000, SAVES = 22, TICKS_A_SAVE = 200, LENGTH = SAVES * TICKS_A_SAVE };

/* A reload too many or too few, or a slider played again as one, changes the hash. */
#define RULES                                                                                                          \
    "local state = game.state { reloads = 0, n = 0 }\n"                                                                \
    "local tune = game.tunables('t', { step = { default = 1, min = 0, max = 99 } })\n"                                 \
    "game.on('reloaded', function() state.reloads = state.reloads + 1 end)\n"                                          \
    "game.on('tick', function() state.n = state.n + tune.step * state.reloads end)\n"
#define MUSIC "game.define('sound', 'music', { file = 'music.wav' })\n"
#define PICTURE "game.define('image', 'sky', { file = 'sky.ppm' })\n"

static void put_padded(const char *path, Bytes *file, int version) {
    for (int i = 0; i < FILE_SIZE; i++) bytes_put_u8(file, (uint8_t)('a' + version));
    assert_true(folder_create_for(path, &(Error){0}) && file_replace(path, file->items, file->count, &(Error){0}));
    ARRAY_FREE(*file);
}

static void put_music(int version) {
    static const char FORMAT[] = "WAVEfmt \x10\0\0\0\1\0\1\0\x44\xac\0\0\x88\x58\1\0\2\0\x10\0data";
    Bytes file = {0};
    bytes_put(&file, "RIFF", 4);
    bytes_put_u32(&file, 36 + FILE_SIZE);
    bytes_put(&file, FORMAT, sizeof FORMAT - 1);
    bytes_put_u32(&file, FILE_SIZE);
    put_padded("g/music.wav", &file, version);
}

static void put_picture(int version) {
    Bytes file = {0};
    bytes_printf(&file, "P6 200 %d 255\n", FILE_SIZE / 600);
    put_padded("g/sky.ppm", &file, version);
}

static void put_script(int version) {
    Bytes file = {0};
    bytes_printf(&file, "-- ");
    put_padded("g/level.lua", &file, version);
}

static uint64_t hashes[LENGTH + 1];

static void play_and_save(const char *init, void (*save)(int version)) {
    play->old_files_limit = LIMIT;
    save(0);
    begin_game(init);
    hashes[0] = hash_of(play);
    for (int tick = 1; tick <= LENGTH; tick++) {
        ticks(1);
        if (tick % TICKS_A_SAVE == 50)
            assert_true(play_tune(play, "t.step", tick % 400 > 200 ? "2" : "3", &(Error){0}));
        if (tick % TICKS_A_SAVE == 70) assert_string_equal(ask("game.state().n = 1"), "");
        if (tick % TICKS_A_SAVE == 100) {
            save(tick / TICKS_A_SAVE + 1);
            assert_true(play_reload(play));
        }
        hashes[tick] = hash_of(play);
    }
}

/* The large files in all the editions that the timeline holds. */
static size_t versions_held(void) {
    Names seen = {0};
    const Timeline *timeline = &play->timeline;
    for (size_t i = 0; i <= timeline->changes.count; i++) {
        const Edition *edition = i ? timeline->changes.items[i - 1].edition : timeline->keyframes.items[0].edition;
        const Mod *mod = edition ? edition->set->mods.items[GAME_INDEX] : &(Mod){0};
        for (size_t f = 0; f < mod->file_count; f++) {
            char address[32];
            snprintf(address, sizeof address, "%p", (const void *)mod->files[f].data);
            if (mod->files[f].size >= FILE_SIZE) names_add(&seen, address);
        }
    }
    size_t count = seen.texts.count;
    names_free(&seen);
    return count;
}

/* Returns the tick that it begins at. */
static uint64_t verify(const char *path, uint64_t end) {
    Play *viewer = another_play(false);
    if (!play_open_replay(viewer, path)) fail_msg("%s", heard());
    uint64_t first = play_status(viewer)->tick;
    while (play_tick(viewer, NULL)) continue;
    assert_false(play_status(viewer)->diverged || play_status(viewer)->failed);
    assert_int_equal(play_status(viewer)->tick, end);
    assert_int_equal(hash_of(viewer), hashes[end]);
    play_destroy(viewer);
    return first;
}

/* Likewise. */
static uint64_t check_the_past(void) {
    assert_true(versions_held() <= LIMIT / FILE_SIZE + 2);
    assert_true(play_save_replay(play, "./r", &(Error){0}));
    assert_true(path_facts("./r").size < 2 * (uint64_t)LIMIT);
    uint64_t first = play_status(play)->first_tick;
    for (uint64_t tick = first; tick <= LENGTH; tick += 97) {
        assert_true(play_seek(play, LENGTH + first - tick));
        assert_int_equal(hash_of(play), hashes[LENGTH + first - tick]);
    }
    assert_true(play_seek(play, 0));
    assert_int_equal(hash_of(play), hashes[first]);
    return verify("./r", LENGTH);
}

TEST(old_sounds_fall_silent_and_the_whole_game_still_replays) {
    play_and_save(RULES MUSIC, put_music);
    assert_string_equal(heard(), "warning: earlier versions of the mods' files have passed 1 MB, so the oldest "
                                 "versions of sounds are now silent in this game's replay and rewinds\n");
    assert_true(versions_held() >= 4);
    assert_int_equal(check_the_past(), 0);
    assert_string_equal(heard(), "");
}

TEST(old_music_falls_silent_as_sounds_do) {
    play_and_save(RULES "game.define('rubble:music', 'm', { file = 'music.wav' })\n"
                        "game.on('start', function() game.music 'm' end)",
                  put_music);
    assert_contains(heard(), "are now silent");
    assert_int_equal(check_the_past(), 0);
    assert_string_equal(heard(), "");
}

TEST(a_stand_in_that_a_replay_holds_is_always_known_as_one) {
    static const char STORED[] = "RIFF8\0\0\0WAVEfmt \20\0\0\0\1\0\1\0D\254\0\0\210X\1\0\2\0\20\0"
                                 "data\4\0\0\0\0\0\0\0rubl\10\0\0\0\2\1\0\0\0\0\0\0";
    assert_int_equal(mod_file_identity(&(ModFile){"a.ogg", (const uint8_t *)STORED, sizeof STORED - 1, 7}), 0x102);
}

TEST(files_that_were_never_read_go_without_a_word) {
    play_and_save(RULES, put_music);
    assert_int_equal(check_the_past(), 0);
    assert_string_equal(heard(), "");
}

static void check_that_only_the_beginning_goes(const char *init, void (*save)(int version)) {
    play_and_save(init, save);
    const char *said = heard();
    assert_contains(said, "this game's replay and rewinds now go back only to 0:55\n");
    assert_int_equal(check_the_past(), LENGTH - 1100);
}

TEST(old_images_take_the_beginning_with_them) { check_that_only_the_beginning_goes(RULES PICTURE, put_picture); }
TEST(old_scripts_take_the_beginning_with_them) { check_that_only_the_beginning_goes(RULES, put_script); }

static void put_music_and_picture(int version) {
    put_music(version);
    if (version % 3 == 0) put_picture(version);
}

TEST(a_replay_may_begin_at_a_silenced_sound_and_long_before_the_reach_of_rewinds) {
    play_and_save(RULES MUSIC PICTURE, put_music_and_picture);
    assert_in_range(check_the_past(), 1, LENGTH - 2000);
    uint64_t first = play->timeline.keyframes.items[0].at.tick;
    assert_true(play_seek(play, LENGTH));
    ticks(2 * HISTORY_TICKS);
    put_picture(SAVES + 1);
    assert_true(play_reload(play));
    assert_in_range(play->timeline.keyframes.items[0].at.tick, first + 1, LENGTH - 1000);
}

TEST(saving_while_paused_is_bounded_too) {
    play->old_files_limit = LIMIT;
    put_picture(0);
    begin_game(RULES PICTURE);
    ticks(100);
    for (int i = 1; i <= SAVES; i++) {
        put_picture(i);
        assert_true(play_reload(play));
    }
    ticks(10);
    hashes[110] = hash_of(play);
    assert_true(versions_held() <= LIMIT / FILE_SIZE + 1 && play_save_replay(play, "./r", &(Error){0}));
    assert_int_equal(verify("./r", 110), 100);
}

TEST(a_draft_holds_its_moment_whatever_becomes_of_the_play) {
    put_music(0);
    begin_game(RULES MUSIC);
    ticks(45);
    hashes[45] = hash_of(play);
    ReplayDraft *draft = replay_draft_create(play);
    assert_true(play_seek(play, 10) && play_take_over(play));
    play_destroy(play);
    play = another_play(true);
    assert_null(replay_draft_create(play));
    assert_true(replay_draft_write(draft, "./r", &(Error){0}));
    replay_draft_destroy(draft);
    assert_int_equal(verify("./r", 45), 0);
}

TEST(a_replay_carries_a_file_that_only_an_earlier_pass_of_loading_named) {
    put_music(0);
    begin_game("local tune = game.tunables('t', { music = { default = true } })\n"
               "if tune.music then " MUSIC " end game.set('t.music', false)");
    ticks(5);
    hashes[5] = hash_of(play);
    assert_true(play_save_replay(play, "./r", &(Error){0}));
    assert_int_equal(verify("./r", 5), 0);
}

TEST(a_file_too_large_to_open_is_not_written_over_one_that_opens) {
    put("./r", "old");
    Bytes file = {0};
    container_begin(&REPLAY_FORMAT, &file);
    file.count = (1 << 30) - 7; /* It is refused by its size, unread. */
    Error error;
    assert_false(container_write(&REPLAY_FORMAT, &file, "./r", &error));
    assert_string_equal(error.text,
                        "./r: was not written: the replay would take 1025 MB, and Rubble opens none over 1024 MB");
    assert_int_equal(path_facts("./r").size, 3);
    ARRAY_FREE(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(old_sounds_fall_silent_and_the_whole_game_still_replays),
        RIG_TEST(old_music_falls_silent_as_sounds_do),
        RIG_TEST(a_stand_in_that_a_replay_holds_is_always_known_as_one),
        RIG_TEST(files_that_were_never_read_go_without_a_word),
        RIG_TEST(old_images_take_the_beginning_with_them),
        RIG_TEST(old_scripts_take_the_beginning_with_them),
        RIG_TEST(a_replay_may_begin_at_a_silenced_sound_and_long_before_the_reach_of_rewinds),
        RIG_TEST(saving_while_paused_is_bounded_too),
        RIG_TEST(a_draft_holds_its_moment_whatever_becomes_of_the_play),
        RIG_TEST(a_replay_carries_a_file_that_only_an_earlier_pass_of_loading_named),
        RIG_TEST(a_file_too_large_to_open_is_not_written_over_one_that_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
