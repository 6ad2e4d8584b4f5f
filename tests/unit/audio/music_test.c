/* Music, as it would reach the speakers. */
#include "audio/listening.h"
#include "audio/music/sequencer.h"
#include "base/maths.h"
#include "home.h"
#include "tone.h"

#define FRAME (1.0 / 60)
#define LATE (2.0 * AUDIO_BLOCK / AUDIO_RATE)      /* Each limiter looks a block ahead. */
#define LEVEL (0.5 * 0.7071 * MIXER_MUSIC_CEILING) /* Of add_layer's sine, in the middle. */
#define FILE_LEVEL (0.5 * MIXER_MUSIC_CEILING)
#define SMOOTH 0.003 /* No tone here has a sharper corner, and a click has one many times sharper. */

static Mixer *mixer;
static MusicWish wish;
static Recording heard;
static Error error;

static int set_up(void **unused) {
    mixer = mixer_create();
    wish = (MusicWish){.mix = music_mix_plain(1)};
    return home_enter(unused);
}

static int tear_down(void **unused) {
    mixer_destroy(mixer);
    track_release(wish.track);
    ARRAY_FREE(heard);
    return home_leave(unused);
}

static void listen_for(double seconds) {
    for (long frames = lround(seconds / FRAME); frames > 0; frames--) {
        jukebox_prepare(mixer_jukebox(mixer), &wish);
        jukebox_follow(mixer_jukebox(mixer), &wish);
        jukebox_tend(mixer_jukebox(mixer));
        ARRAY_RESERVE(heard, heard.count + AUDIO_RATE);
        size_t allocations = mem_allocation_count();
        record(&heard, mixer, FRAME);
        assert_int_equal(mem_allocation_count(), allocations);
        wish.jumped = false;
        wish.seconds += wish.held ? 0 : FRAME;
    }
}

static Stretch left(double from, double to) { return stretch_of(&heard, LEFT, from, to); }
static double now(void) { return (double)heard.count / 2 / AUDIO_RATE; }
static void assert_no_click(void) { assert_near(sharpest_corner(left(0, now())), 0, SMOOTH); }

static double first_sound_after(double from) {
    size_t frame = (size_t)(from * AUDIO_RATE);
    while (2 * frame < heard.count && abs(heard.items[2 * frame]) < 30) frame++;
    return (double)frame / AUDIO_RATE - LATE;
}

static Track *new_score(double bpm) {
    Track *track = track_create();
    *track = (Track){1, .loops = true, .volume = 1, .bpm = bpm, .echo_beats = 0.5, .echo_feedback = 0.5f};
    return track;
}

static Layer *add_layer(Track *track, const char *text) {
    Layer *layer = &track->layers[track->layer_count++];
    *layer = (Layer){.instrument = instrument_preset(-1), .volume = 1};
    layer->instrument.wave = WAVE_SINE;
    layer->instrument.level = 0.5f;
    layer->instrument.gate = 1;
    layer->instrument.release = 0.02f;
    if (!pattern_read(&(PatternReader){&layer->pattern, 4, .use = PATTERN_OVER_CHORDS}, text, 0, &error))
        fail_msg("%s", error.text);
    return layer;
}

static Track *score_of(double bpm, const char *text) {
    Track *track = new_score(bpm);
    add_layer(track, text);
    return track;
}

/* Takes the file. */
static Track *track_of(Bytes file) {
    Track *track = new_score(120);
    track->file = (TrackFile){file.items, file.count, hash_bytes(file.items, file.count), file.items, free};
    return track;
}

static Bytes encoded(int format, int rate, double seconds) {
    Bytes file = {0};
    put_tone("encoded", format, rate, seconds);
    assert_true(file_read("encoded", 64 << 20, &file, &error));
    return file;
}

/* As a reload does. Takes the track. */
static void swap_in(Track *track) {
    if (track && !track_finish(track, &error)) fail_msg("%s", error.text);
    track_release(wish.track);
    wish.track = track;
}

static void begin(Track *track, float fade) {
    swap_in(track);
    wish = (MusicWish){track, wish.take + 1, .fade = fade, .mix = wish.mix};
}

static void jump_to(double seconds) {
    wish.seconds = seconds;
    wish.jumped = true;
}

static void assert_pitches(const double *hertz, size_t count, double from, double each) {
    for (size_t i = 0; i < count; i++) {
        Stretch note = left(from + ((double)i + 0.2) * each, from + ((double)i + 0.9) * each);
        if (hertz[i] == 0) assert_near(peak_of(note), 0, 0.001);
        else assert_near(pitch_of(note), hertz[i], 0.002 * hertz[i]);
    }
}

TEST(notes_rests_and_ties_are_heard_at_their_pitches_and_repeat) {
    begin(score_of(120, "a4 C4 . f#3 | - bb2 (e5 -) x\n%"), 0);
    listen_for(7);
    const double hertz[] = {440, 261.63, 0, 185, 185, 116.54, 659.26, 261.63, 261.63, 116.54, 659.26, 261.63, 440};
    assert_pitches(hertz, COUNT_OF(hertz), 0, 0.5);
    assert_near(level_at(left(1.9, 2.1), 185), LEVEL, 0.002);
    assert_no_click();
}

TEST(layers_play_the_notes_of_the_chord_of_the_moment) {
    Track *track = score_of(120, "1234 | 1 3 1 * | 1");
    assert_true(pattern_read(&(PatternReader){&track->chords, 4, .use = PATTERN_OF_CHORDS}, "g3:m | bb3:maj f3+c4 | .",
                             2, &error));
    begin(track, 0);
    listen_for(6);
    assert_pitches((double[]){220, 261.63, 329.63, 440, 261.63, 392, 196}, 7, 0, 0.5);
    assert_near(level_at(left(3.6, 3.95), 196), LEVEL, 0.003);
    assert_near(level_at(left(3.6, 3.95), 293.66), LEVEL, 0.003);
    assert_near(peak_of(left(4.1, 5.9)), 0, 0);
}

TEST(beats_keep_time_for_minutes) {
    begin(score_of(137, "a5 . . . a5 . . . a5 . . . a5 . . ."), 0);
    listen_for(120);
    for (int beat = 0; beat < 270; beat++) {
        double due = beat * 60.0 / 137;
        assert_near(first_sound_after(fmax(0, due - 0.1)), due, 0.0016);
    }
}

TEST(a_layer_comes_and_goes_on_the_next_beat_even_within_a_long_note) {
    wish.mix.levels[0] = 0;
    begin(score_of(120, "a4 | -"), 0);
    listen_for(0.6);
    wish.mix.levels[0] = 1;
    listen_for(1);
    wish.mix.levels[0] = 0.5f;
    listen_for(1);
    wish.mix.levels[0] = 0;
    listen_for(1);
    assert_near(first_sound_after(0), 1, 0.0016);
    assert_near(peak_of(left(1.1, 1.6)), LEVEL, 0.002);
    assert_near(peak_of(left(2.95, 3)), LEVEL / 2, 0.002);
    assert_near(peak_of(left(3.04, 3.6)), 0, 0);
    assert_no_click();
}

TEST(tracks_cross_at_even_power_and_silence_fades_in) {
    begin(score_of(20, "a4"), 0);
    listen_for(1);
    begin(score_of(20, "e4"), 2);
    listen_for(3);
    begin(NULL, 1);
    listen_for(1.5);
    for (int i = 1; i < 8; i++) {
        Stretch moment = left(0.95 + i * 0.25, 1.05 + i * 0.25);
        assert_near(level_at(moment, 440), LEVEL * cos(PI / 16 * i), 0.003);
        assert_near(level_at(moment, 329.63), LEVEL * sin(PI / 16 * i), 0.003);
    }
    assert_near(level_at(left(4.45, 4.55), 329.63), LEVEL * sqrt(0.5), 0.003);
    assert_near(peak_of(left(5.02, 5.5)), 0, 0);
    assert_no_click();
}

TEST(volume_and_filter_glide) {
    begin(score_of(20, "a2+a5"), 0);
    listen_for(0.5);
    wish.mix.lowpass = 220;
    wish.mix.volume = 0.5f;
    listen_for(1.5);
    assert_true(level_at(left(0.51, 0.55), 880) > 0.7 * LEVEL);
    assert_near(level_at(left(1.5, 2), 880), LEVEL / 2 / 16, 0.001);
    assert_near(level_at(left(1.5, 2), 110), LEVEL / 2 * 0.97, 0.002);
    assert_no_click();
}

TEST(a_layer_is_panned_and_its_echo_goes_from_side_to_side) {
    Track *track = new_score(60);
    Layer *layer = add_layer(track, "a3 . . . . . . . . . . . . . . .");
    layer->pan = layer->echo = 1;
    begin(track, 0);
    listen_for(2);
    assert_true(peak_of(stretch_of(&heard, RIGHT, 0, 0.25)) > 4 * peak_of(left(0, 0.25)));
    double echo = peak_of(left(0.5, 0.75));
    assert_near(first_sound_after(0.4), 0.5, 0.002);
    assert_near(peak_of(stretch_of(&heard, RIGHT, 0.5, 0.75)), 0, 0);
    assert_near(peak_of(stretch_of(&heard, RIGHT, 1, 1.25)), echo / 2, 0.002);
    assert_near(peak_of(left(1.5, 1.75)), echo / 4, 0.002);
}

TEST(every_instrument_is_heard_and_dies_away) {
    for (int i = 0; INSTRUMENT_NAMES[i]; i++) {
        Track *track = new_score(120);
        add_layer(track, "x . | . | . | .")->instrument = instrument_preset(i);
        heard.count = 0;
        begin(track, 0);
        listen_for(5);
        assert_near(peak_of(left(0, 1)) / MIXER_MUSIC_CEILING, 0.25, 0.21);
        assert_near(peak_of(left(4, 5)), 0, 0);
    }
}

TEST(a_score_that_does_not_loop_ends_with_its_longest_layer) {
    Track *track = score_of(240, "a4");
    add_layer(track, ". | . | e4");
    track->loops = false;
    begin(track, 0);
    listen_for(5);
    assert_near(level_at(left(2.2, 2.9), 440), LEVEL, 0.002);
    assert_near(peak_of(left(3.1, 5)), 0, 0);
}

#define SCALE "c4 d4 e4 f4 | g4 a4 b4 c5"

TEST(an_unedited_track_plays_through_reloads_and_slow_motion_as_if_there_were_none) {
    begin(score_of(120, SCALE), 0);
    listen_for(3);
    Recording undisturbed = heard;
    heard = (Recording){0};
    mixer_destroy(mixer);
    mixer = mixer_create();
    for (int i = 0; i < 30; i++) {
        wish.seconds = i * 0.01;
        swap_in(score_of(120, SCALE));
        listen_for(0.1);
    }
    assert_memory_equal(heard.items, undisturbed.items, heard.count * sizeof *heard.items);
    ARRAY_FREE(undisturbed);
}

TEST(an_edit_keeps_the_place_and_a_jump_finds_it) {
    begin(score_of(120, SCALE), 0);
    listen_for(1);
    wish.seconds = 0.3; /* The game has been slow. */
    swap_in(score_of(120, "c4 d4 a3 a2 | g4 a4 - c5"));
    listen_for(1);
    jump_to(4000 + 3);
    listen_for(1.5);
    assert_pitches((double[]){261.63, 293.66, 220, 110, 440, 523.25, 261.63}, 7, 0, 0.5);
    assert_no_click();
}

TEST(held_music_waits_in_silence_and_is_not_heard_again_if_it_was_stopped_meanwhile) {
    begin(score_of(60, SCALE), 0);
    listen_for(0.5);
    wish.held = true;
    listen_for(2);
    wish.held = false;
    listen_for(1.5);
    wish.held = true;
    listen_for(0.5);
    begin(NULL, 5);
    listen_for(0.5);
    assert_near(peak_of(left(0.65, 2.5)), 0, 0);
    assert_near(pitch_of(left(2.55, 2.85)), 261.63, 1);
    assert_near(pitch_of(left(2.95, 3.8)), 293.66, 1);
    assert_near(peak_of(left(4.15, 5)), 0, 0);
    assert_no_click();
}

TEST(blasts_do_not_pump_the_music_and_stay_above_it) {
    begin(score_of(20, "a2"), 0);
    wish.mix.volume = 2;
    for (int i = 0; i < 4; i++) {
        listen_for(0.5);
        Sound blast = held_tone(WAVE_SINE, 2000, 0.25f);
        mixer_play(mixer, BUS_GAME, &blast, (Playing){.volume = 4, .pitch = 1});
    }
    for (int i = 1; i < 19; i++) assert_near(level_at(left(i * 0.1, i * 0.1 + 0.1), 110), 2 * LEVEL, 0.002);
    assert_true(level_at(left(1.05, 1.2), 2000) > 4 * LEVEL);
    assert_true(peak_of(left(0, 2)) <= MIXER_CEILING);
}

TEST(too_loud_a_track_is_turned_down_steadily) {
    Track *track = score_of(120, "a2 | -");
    add_layer(track, "a5 . . . . . . .")->volume = 2;
    track->volume = 2;
    begin(track, 0);
    listen_for(4);
    assert_true(peak_of(left(0, 4)) <= MIXER_MUSIC_CEILING);
    assert_near(level_at(left(1.7, 1.9), 110) / level_at(left(2.05, 2.25), 110), 1, 0.1);
}

TEST(each_kind_of_file_loops_as_one_tone) {
    static const int FORMATS[] = {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_AIFF | SF_FORMAT_FLOAT,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_24, SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                  SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        for (int rate = 16000; rate <= 48000; rate += 32000) {
            begin(track_of(encoded(FORMATS[i], rate, 0.5)), 0);
            listen_for(0.2);
            heard.count = 0;
            listen_for(4);
            bool lossy = i >= 3;
            assert_near(level_at(left(0, 4), 440), FILE_LEVEL, lossy ? 0.012 : 0.001);
            assert_near(sharpest_corner(left(0, 4)), 0, lossy ? 0.01 : SMOOTH);
        }
    }
}

TEST(a_file_that_cannot_seek_still_loops) {
    begin(track_of(encoded(SF_FORMAT_WAV | SF_FORMAT_GSM610, 8000, 0.4)), 0);
    listen_for(2);
    assert_near(pitch_of(left(1.7, 1.9)), 440, 3);
}

TEST(a_badly_cut_file_neither_loops_nor_ends_with_a_click) {
    FileDef def = {.rate = 44100, .bits = 16, .channels = 2, .hertz = 100, .seconds = 0.205};
    begin(track_of(make_wav(def)), 0);
    listen_for(1);
    Track *once = track_of(make_wav(def));
    once->loops = false;
    begin(once, 0);
    listen_for(1);
    assert_near(steepest_step(left(0, 2)), 0, 0.01);
    assert_near(peak_of(left(1.1, 1.2)), FILE_LEVEL, 0.002);
    assert_near(peak_of(left(1.22, 2)), 0, 0);
}

/* Twenty minutes, of which each has a pitch of its own. */
static Bytes long_flac(void) {
    enum { RATE = 2000 };
    put_tone("long", SF_FORMAT_FLAC | SF_FORMAT_PCM_16, RATE, 0.1);
    SNDFILE *out = sf_open("long", SFM_WRITE, &(SF_INFO){0, RATE, 1, .format = SF_FORMAT_FLAC | SF_FORMAT_PCM_16});
    for (int second = 0; second < 1200; second++) {
        double frames[RATE];
        int hertz = 100 + second / 60 * 10;
        for (int i = 0; i < RATE; i++) frames[i] = sin(TAU * hertz * i / RATE) / 2;
        sf_write_double(out, frames, RATE);
    }
    sf_close(out);
    Bytes file = {0};
    assert_true(file_read("long", 64 << 20, &file, &error));
    return file;
}

TEST(a_long_file_is_found_at_any_place_and_takes_no_more_memory_as_it_plays) {
    begin(track_of(long_flac()), 0);
    jump_to(1200 + 7 * 60 - 1);
    listen_for(2);
    assert_pitches((double[]){160, 170}, 2, 0, 1);
    jump_to(1100);
    listen_for(1);
    ARRAY_RESERVE(heard, 8 * AUDIO_RATE);
    size_t allocations = mem_allocation_count();
    for (int second = 1101; second < 1201; second++) {
        heard.count = 0;
        listen_for(1);
        int minute = second % 1200 / 60;
        assert_near(pitch_of(left(0.1, 0.9)), 100 + minute * 10, 0.5);
    }
    assert_int_equal(mem_allocation_count(), allocations);
}

TEST(a_file_waits_without_a_click_while_frames_stall) {
    begin(track_of(make_wav((FileDef){.rate = 44100, .bits = 16, .channels = 1, .hertz = 100, .seconds = 1})), 0);
    listen_for(0.5);
    record(&heard, mixer, 4);
    listen_for(0.5);
    assert_near(level_at(left(0.5, 3), 100), FILE_LEVEL, 0.001);
    assert_near(peak_of(left(3.6, 4.5)), 0, 0);
    assert_near(level_at(left(4.6, 5), 100), FILE_LEVEL, 0.001);
    assert_near(steepest_step(left(0, 5)), 0, 0.01);
}

static int files_held;

static void let_go(void *file) {
    files_held--;
    free(file);
}

static Track *random_track(Rng *random) {
    static const char *const PATTERNS[] = {"a2", "c3 e3 g3 .", "a2:m - - (c3 d3 e3)", "."};
    if (rng_up_to(random, 1)) return score_of(rng_between(random, 20, 400), PATTERNS[rng_up_to(random, 3)]);
    Track *track =
        track_of(make_wav((FileDef){22050, 16, 1, rng_between(random, 50, 150), rng_between(random, 0.02, 0.3)}));
    track->loops = rng_up_to(random, 3);
    track->file.let_go = let_go;
    files_held++;
    return track;
}

TEST(no_run_of_wishes_clicks_or_keeps_old_tracks) {
    Rng random = rng_seeded(14);
    for (int i = 0; i < 1500; i++) {
        switch (rng_up_to(&random, 7)) {
        case 0: begin(random_track(&random), (float)rng_up_to(&random, 3)); break;
        case 1: swap_in(random_track(&random)); break;
        case 2: jump_to(rng_between(&random, 0, 100)); break;
        case 3: wish.held = !rng_up_to(&random, 3); break;
        case 4: wish.mix.levels[0] = (float)rng_up_to(&random, 2) / 2; break;
        case 5: wish.mix.lowpass = (float)rng_between(&random, 20, 2000); break;
        case 6: wish.mix.volume = (float)rng_unit(&random); break;
        default: begin(NULL, (float)rng_unit(&random));
        }
        listen_for((double)(1 + rng_up_to(&random, 3)) * FRAME);
        assert_in_range(files_held, 0, 5);
    }
    assert_near(steepest_step(left(0, now())), 0, 0.03);
    begin(score_of(20, "a4"), 0);
    listen_for(0.5);
    assert_near(pitch_of(left(now() - 0.2, now())), 440, 2);
    assert_int_equal(files_held, 0);
}

TEST(any_text_is_refused_or_gives_notes_in_order) {
    static const char *const PIECES[] = {"c4 ", "f#3", "a2:m ", "+", " ", ".", "-", "x",   "1",
                                         "*",   "(",   ")",     "|", "%", "!", ":", "\xff"};
    Rng random = rng_seeded(15);
    int accepted = 0;
    for (int i = 0; i < 50000; i++) {
        Bytes text = {0};
        for (uint64_t left = 1 + rng_up_to(&random, 9); left > 0; left--)
            bytes_printf(&text, "%s", PIECES[rng_up_to(&random, COUNT_OF(PIECES) - 1)]);
        Pattern pattern = {0};
        PatternReader reader = {&pattern, 1 + i % 4, .use = PATTERN_OVER_CHORDS};
        if (pattern_read(&reader, bytes_text(&text), 0, &error)) {
            double end = 0;
            ARRAY_EACH (note, pattern.notes) {
                assert_true(note->start > end - 1e-5 && note->length > 0);
                end = note->start + note->length;
            }
            assert_true(end < pattern.length + 1e-5 && pattern.length == reader.bars * reader.beats);
            accepted++;
        } else {
            assert_memory_equal(error.text, "bar ", 4);
        }
        ARRAY_FREE(pattern.notes);
        ARRAY_FREE(text);
    }
    assert_true(accepted > 1000);
}

TEST(a_flood_of_notes_leaves_a_held_one_sounding) {
    Track *track = score_of(60, "a2");
    Layer *flood = add_layer(track, "c6:9 d6:9 e6:9 f6:9 g6:9 a6:9 b6:9 c7:9 c6:9 d6:9 e6:9 f6:9 g6:9 a6:9 b6:9 c7:9");
    flood->instrument.release = 10;
    flood->volume = 0.02f;
    begin(track, 0);
    listen_for(3.9);
    assert_near(level_at(left(3.5, 3.9), 110), LEVEL, 0.002);
    assert_near(level_at(left(3.77, 3.9), 2093), 0.02 * LEVEL, 0.015 * LEVEL);
}

#define MUSIC_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        MUSIC_TEST(notes_rests_and_ties_are_heard_at_their_pitches_and_repeat),
        MUSIC_TEST(layers_play_the_notes_of_the_chord_of_the_moment),
        MUSIC_TEST(beats_keep_time_for_minutes),
        MUSIC_TEST(a_layer_comes_and_goes_on_the_next_beat_even_within_a_long_note),
        MUSIC_TEST(tracks_cross_at_even_power_and_silence_fades_in),
        MUSIC_TEST(volume_and_filter_glide),
        MUSIC_TEST(a_layer_is_panned_and_its_echo_goes_from_side_to_side),
        MUSIC_TEST(every_instrument_is_heard_and_dies_away),
        MUSIC_TEST(a_score_that_does_not_loop_ends_with_its_longest_layer),
        MUSIC_TEST(an_unedited_track_plays_through_reloads_and_slow_motion_as_if_there_were_none),
        MUSIC_TEST(an_edit_keeps_the_place_and_a_jump_finds_it),
        MUSIC_TEST(held_music_waits_in_silence_and_is_not_heard_again_if_it_was_stopped_meanwhile),
        MUSIC_TEST(blasts_do_not_pump_the_music_and_stay_above_it),
        MUSIC_TEST(too_loud_a_track_is_turned_down_steadily),
        MUSIC_TEST(each_kind_of_file_loops_as_one_tone),
        MUSIC_TEST(a_file_that_cannot_seek_still_loops),
        MUSIC_TEST(a_badly_cut_file_neither_loops_nor_ends_with_a_click),
        MUSIC_TEST(a_long_file_is_found_at_any_place_and_takes_no_more_memory_as_it_plays),
        MUSIC_TEST(a_file_waits_without_a_click_while_frames_stall),
        MUSIC_TEST(no_run_of_wishes_clicks_or_keeps_old_tracks),
        MUSIC_TEST(any_text_is_refused_or_gives_notes_in_order),
        MUSIC_TEST(a_flood_of_notes_leaves_a_held_one_sounding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
