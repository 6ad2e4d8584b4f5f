/* What is playing, through reloads, rewinds, saves and replays. */
#include "rig.h"
#include "tone.h"

#define TRACK(name, layers) "game.define('rubble:music', '" name "', { layers = { " layers " } })\n"
#define LAYERS "bass = { pattern = 'c2' }, lead = { pattern = 'c5' }"
#define RULES                                                                                                          \
    "game.on('tick', function()\n"                                                                                     \
    "  if game.tick == 30 then game.music('a', { layers = { 'lead' }, volume = 0.5, lowpass = 700 }) end\n"            \
    "  if game.tick == 150 then game.music('b', { layers = { bass = 0.25 }, fade = 3 }) end\n"                         \
    "end)\n"
#define GAME TRACK("a", LAYERS) TRACK("b", LAYERS) RULES

static MusicWish music_of(Play *which) { return game_music(play_game(which)); }

static float level_of(const MusicWish *wish, const char *layer) {
    return wish->mix.levels[track_find_layer(wish->track, layer)];
}

static void assert_a_plays(Play *which, double seconds) {
    MusicWish wish = music_of(which);
    assert_ptr_equal(wish.track, play_game(which)->code.tracks.items[game_find(play_game(which), KIND_MUSIC, "g:a")]);
    assert_near(wish.seconds, seconds, 1e-9);
    assert_true(wish.mix.volume == 0.5f && wish.mix.lowpass == 700 && wish.fade == 0);
    assert_true(level_of(&wish, "bass") == 0 && level_of(&wish, "lead") == 1);
}

TEST(a_rewind_a_save_and_a_replay_each_find_the_music_and_its_place) {
    begin_game(GAME);
    ticks(120);
    uint64_t hash = hash_of(play), take = music_of(play).take;
    assert_true(play_save(play, "./save", &(Error){0}));
    ticks(120);
    assert_true(play_save_replay(play, "./replay", &(Error){0}));
    MusicWish later = music_of(play);
    assert_true(later.take != take && later.fade == 3 && level_of(&later, "bass") == 0.25f);

    Play *loaded = another_play(false), *replay = another_play(true);
    assert_true(play_load(loaded, "./save", &(NewGame){.mods = &(TextList){0}, .view = DEFAULT_VIEW}));
    assert_true(play_open_replay(replay, "./replay") && play_seek(replay, 240) && play_seek(replay, 120));
    assert_true(play_seek(play, 120));
    Play *each[] = {play, loaded, replay};
    for (size_t i = 0; i < COUNT_OF(each); i++) {
        assert_a_plays(each[i], 1.5);
        assert_true(hash_of(each[i]) == hash && music_of(each[i]).take == take);
    }
    assert_true(play_seek(play, 29));
    assert_null(music_of(play).track);
    play_destroy(loaded);
    play_destroy(replay);
}

TEST(a_reload_goes_by_names_and_tells_an_edit_from_none) {
    begin_game(GAME);
    ticks(90);
    uint64_t key = music_of(play).track->key, take = music_of(play).take;
    reload_game(TRACK("first", LAYERS) GAME);
    assert_a_plays(play, 1);
    assert_true(music_of(play).track->key == key && music_of(play).take == take);

    reload_game(TRACK("a", "added = { pattern = 'x' }, " LAYERS) TRACK("b", LAYERS) RULES);
    assert_a_plays(play, 1);
    MusicWish edited = music_of(play);
    assert_true(edited.track->key != key && edited.take == take && level_of(&edited, "added") == 0);

    ticks(90);
    reload_game(TRACK("b", "added = { pattern = 'x' }"));
    assert_true(music_of(play).mix.levels[0] == 1);
    reload_game(TRACK("b", LAYERS) "game.remove('rubble:music', 'b')");
    assert_null(music_of(play).track);
    reload_game(GAME);
    assert_null(music_of(play).track);
}

TEST(music_leaves_no_trace_in_the_hash) {
    begin_game(TRACK("a", LAYERS));
    ticks(10);
    uint64_t silent = hash_of(play);
    ask("game.music 'a'");
    assert_true(hash_of(play) == silent && music_of(play).track);
    ask("game.music(false, { fade = 2 })");
    assert_true(hash_of(play) == silent && music_of(play).fade == 2);
}

TEST(asking_on_every_tick_allocates_nothing) {
    begin_game(TRACK("a", LAYERS) "local options = { layers = { 'lead' } }\n"
                                  "game.on('tick', function() game.music('a', options) end)");
    ticks(2);
    size_t allocations = mem_allocation_count();
    for (int i = 0; i < 20; i++)
        assert_true(game_tick(play_game(play), &(Input){.view = DEFAULT_VIEW}, NULL, &(VmFailure){0}));
    assert_in_range(mem_allocation_count() - allocations, 0, 3); /* The journal of inputs may grow. */
    assert_near(music_of(play).seconds, 21.0 / 60, 1e-9);
}

TEST(a_file_is_shared_with_its_mod_and_outlives_it) {
    put_game("game.define('rubble:music', 'a', { file = 'a.wav' }) game.on('start', function() game.music 'a' end)");
    put_tone("g/a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16, 1000, 400);
    assert_true(begin(play, "./g"));
    Track *track = track_retain(music_of(play).track);
    for (int i = 0; i < 20; i++) {
        assert_true(play_reload(play));
        assert_true(music_of(play).track->key == track->key);
    }
    assert_ptr_equal(music_of(play).track->file.data,
                     mod_file(game_mods(play_game(play))->mods.items[1], "a.wav", &(Error){0})->data);
    play_destroy(play);
    play = another_play(true);
    assert_int_equal(track->users, 1);
    assert_true(hash_bytes(track->file.data, track->file.size) == track->file.hash);
    track_release(track);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_rewind_a_save_and_a_replay_each_find_the_music_and_its_place),
        RIG_TEST(a_reload_goes_by_names_and_tells_an_edit_from_none),
        RIG_TEST(music_leaves_no_trace_in_the_hash),
        RIG_TEST(asking_on_every_tick_allocates_nothing),
        RIG_TEST(a_file_is_shared_with_its_mod_and_outlives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
