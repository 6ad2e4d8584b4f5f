/* What needs libraries: decoding files, and the device. */
#include "audio/listening.h"
#include "audio/sample.h"
#include "audio/speakers.h"
#include "base/maths.h"
#include "base/random.h"
#include "home.h"
#include "tone.h"

#define FILE_LEVEL 0.283 /* Of a file at half of full scale, in the middle. */

#define UNREADABLE "is not a whole WAV, AIFF, Ogg Vorbis, FLAC or MP3 file: "

static const FileDef USUAL = {.rate = 22050, .bits = 16, .channels = 1, .hertz = 440, .seconds = 0.2};
static Error error;

/* Frees the file. */
static Sample *load(Bytes file) {
    Sample *sample = sample_load(file.items, file.count, hash_bytes(file.items, file.count), &error);
    ARRAY_FREE(file);
    return sample;
}

static Bytes read_file(const char *path) {
    Bytes file = {0};
    assert_true(file_read(path, 64 << 20, &file, &error));
    return file;
}

static Bytes read_ogg(void) { return read_file(in_tests("fixtures/sound/sine_440.ogg")); }

static Bytes with_text(Bytes file, size_t offset, const char *text) {
    for (; *text; text++) file.items[offset++] = (uint8_t)*text;
    return file;
}

static Bytes cut_to(Bytes file, size_t size) {
    file.count = size;
    return file;
}

/* After a tag, the decoder cannot tell an Ogg file's length without reading it all. */
static Bytes with_tag(Bytes file) {
    bytes_printf(&file, "TAG%125s", "");
    return file;
}

static Bytes encoded(int format, int rate, double seconds) {
    put_tone("encoded", format, rate, seconds);
    return read_file("encoded");
}

static void assert_refused(Bytes file, const char *cause) {
    assert_null(load(file));
    assert_contains(error.text, cause);
}

/* The voice is the sample's only user by the time it is heard, as after a reload. */
static Recording play_file(Bytes file, float pitch, bool looping) {
    Sound sound = {.sample = load(file), .volume = 1};
    if (!sound.sample) fail_msg("%s", error.text);
    Mixer *mixer = mixer_create();
    if (looping) mixer_loop(mixer, &sound, (Playing){.volume = 1, .pitch = pitch});
    else mixer_play(mixer, BUS_GAME, &sound, (Playing){.volume = 1, .pitch = pitch});
    mixer_end_tick(mixer);
    sample_release(sound.sample);
    assert_int_equal(sound.sample->users, 1);
    sample_trim_cache();
    Recording heard = {0};
    record(&heard, mixer, 0.35);
    mixer_destroy(mixer);
    assert_int_equal(sound.sample->users, 0);
    return heard;
}

static void assert_plays(Bytes file, float pitch) {
    Recording heard = play_file(file, pitch, false);
    for (int channel = LEFT; channel <= RIGHT; channel++)
        assert_near(level_at(stretch_of(&heard, channel, 0.01, 0.1), 440 * pitch), FILE_LEVEL, 0.015);
    assert_true(steepest_step(stretch_of(&heard, LEFT, 0, 1)) < 0.04);
    ARRAY_FREE(heard);
}

TEST(each_format_plays_at_its_pitch_without_a_click) {
    static const uint32_t layouts[][3] = {{8000, 8, 1}, {11025, 8, 2}, {44100, 16, 2}, {48000, 16, 1}, {96000, 24, 2}};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        FileDef def = {layouts[i][0], layouts[i][1], layouts[i][2], .hertz = 440, .seconds = 0.2};
        assert_plays(make_wav(def), 1);
        assert_plays(make_aiff(def), 1);
    }
    assert_plays(read_ogg(), 1);
    assert_plays(with_tag(read_ogg()), 1);
    assert_plays(read_file(in_tests("fixtures/sound/sine_440.flac")), 1);
    Recording mp3 = play_file(read_file(in_tests("fixtures/sound/sine_440.mp3")), 1, false);
    assert_near(level_at(stretch_of(&mp3, LEFT, 0.1, 0.2), 440), FILE_LEVEL, 0.015);
    ARRAY_FREE(mp3);
    assert_plays(encoded(SF_FORMAT_WAV | SF_FORMAT_FLOAT, 22050, 0.2), 1);
    assert_plays(with_text(make_wav(USUAL), 40, "\xff\xff\xff\xff"), 1); /* As written to a pipe. */
    assert_plays(make_wav(USUAL), 1.5f);
    assert_plays(make_wav(USUAL), 0.4f);
}

/* Of a WAV, just before its sound. */
static Bytes with_faulty_chunk(Bytes file, const char *name) {
    enum { DATA_CHUNK = 36, CHUNK_SIZE = 12 };
    Bytes longer = {0};
    bytes_put(&longer, "RIFF", 4);
    bytes_put_u32(&longer, (uint32_t)file.count - 8 + CHUNK_SIZE);
    bytes_put(&longer, file.items + 8, DATA_CHUNK - 8);
    bytes_put(&longer, name, 4);
    bytes_put_u32(&longer, 4);
    bytes_put_u32(&longer, UINT32_MAX);
    bytes_put(&longer, file.items + DATA_CHUNK, file.count - DATA_CHUNK);
    ARRAY_FREE(file);
    return longer;
}

TEST(a_wav_plays_whatever_is_wrong_with_its_notes) {
    static const char *const NAMES[] = {"PEAK", "smpl", "acid", "LIST", "RIFF", "\1\2\3\4"};
    for (uint32_t i = 0; i < COUNT_OF(NAMES); i++)
        for (uint32_t bits = 8; bits <= 24; bits += 8)
            assert_plays(with_faulty_chunk(make_wav((FileDef){22050, bits, 1 + i % 2, 440, 0.2}), NAMES[i]), 1);
    assert_refused(with_faulty_chunk(make_wav((FileDef){1000, 8, 1, 0, 301}), "PEAK"), "lasts 301.0 seconds");
}

TEST(a_file_keeps_every_frame) {
    FileDef def = USUAL;
    def.seconds = 0.5;
    Sample *samples[] = {load(make_wav(def)), load(make_aiff(def)), load(read_ogg())};
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        assert_int_equal(samples[i]->frame_count, 11025);
        sample_release(samples[i]);
    }
}

TEST(a_file_loops_smoothly_wherever_it_was_cut) {
    static const uint32_t rates[] = {44100, 22050, 8000, 48000};
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        for (int quarters = 20; quarters < 24; quarters++) {
            FileDef def = {.rate = rates[i], .bits = 16, .channels = 1, .hertz = 100, .seconds = quarters / 400.0};
            Recording heard = play_file(make_wav(def), 1.1f, true);
            assert_true(peak_of(stretch_of(&heard, LEFT, 0.3, 1)) > 0.25);
            assert_near(steepest_step(stretch_of(&heard, LEFT, 0, 1)), 0, 0.015);
            ARRAY_FREE(heard);
        }
    }
}

TEST(a_well_cut_file_loops_as_one_pure_tone) {
    Recording heard = play_file(make_wav((FileDef){8000, 16, 1, .hertz = 200, .seconds = 0.05}), 1, true);
    assert_near(pitch_of(stretch_of(&heard, LEFT, 0.03, 1)), 200, 0.05);
    assert_near(sharpest_corner(stretch_of(&heard, LEFT, 0.03, 1)), 0, 0.001);
    ARRAY_FREE(heard);
}

TEST(equal_files_are_decoded_once_and_long_ones_are_let_go) {
    Sample *first = load(make_wav(USUAL));
    sample_release(first);
    sample_trim_cache();
    Bytes file = make_wav(USUAL);
    uint64_t hash = hash_bytes(file.items, file.count);
    assert_ptr_equal(sample_load(NULL, 0, hash, &error), first);
    ARRAY_FREE(file);

    first->frame_count = (size_t)SAMPLE_MAX_SECONDS * AUDIO_RATE; /* Quicker than decoding that much. */
    sample_trim_cache();
    assert_ptr_equal(sample_load(NULL, 0, hash, &error), first);
    sample_release(first);
    sample_release(first);
    sample_trim_cache();
    assert_null(sample_load(NULL, 0, hash, &error));
}

TEST(a_refusal_names_the_cause) {
    assert_refused(cut_to(make_wav(USUAL), 0), "is empty");
    assert_refused(with_text(make_wav(USUAL), 0, "text"), UNREADABLE);
    assert_refused(with_text(make_wav(USUAL), 20, "x"), UNREADABLE "Error in WAV");
    assert_refused(cut_to(make_wav(USUAL), 30), UNREADABLE "Error in WAV");
    assert_refused(cut_to(make_wav(USUAL), 44), "holds no sound");
    assert_refused(cut_to(read_ogg(), 2000), UNREADABLE);
    assert_refused(with_text(read_ogg(), 28, "OpusHead"), UNREADABLE);
    assert_refused(make_wav((FileDef){8000, 8, 9, 0, 0.1}), "has 9 channels");
    assert_refused(make_wav((FileDef){1, 8, 1, 0, 100}), "has a rate of 1 Hz");
    assert_refused(make_wav((FileDef){1000, 8, 1, 0, 301}), "lasts 301.0 seconds; the limit for a sound is 300");
    sample_trim_cache();
}

TEST(another_kind_of_sound_file_is_refused_with_advice) {
    assert_refused(encoded(SF_FORMAT_OGG | SF_FORMAT_OPUS, 48000, 0.1), "save it as WAV, AIFF, Ogg Vorbis");
    assert_refused(encoded(SF_FORMAT_AU | SF_FORMAT_PCM_16, 8000, 0.1), "is another kind of sound file");
    sample_trim_cache();
}

TEST(an_ogg_cannot_hide_its_length) {
    assert_refused(with_tag(encoded(SF_FORMAT_OGG | SF_FORMAT_VORBIS, 1000, 301)), "the limit for a sound is 300");
}

TEST(an_mp3_has_its_length_and_its_rate) {
    Sample *sample = load(read_file(in_tests("fixtures/sound/sine_440.mp3")));
    assert_non_null(sample);
    assert_int_equal(sample->frame_count, 22050);
    assert_near(sample->speed, 0.5, 0);
    sample_release(sample);
}

TEST(damaged_headers_give_a_sound_or_a_reason) {
    Rng rng = rng_seeded(3);
    FileDef brief = USUAL;
    brief.seconds = 0.005;
    int refused = 0;
    for (int i = 0; i < 1500; i++) {
        Bytes file = i % 30 == 0 ? read_ogg() : i % 2 ? make_wav(brief) : make_aiff(brief);
        for (int j = 0; j <= i % 3; j++) {
            uint8_t value = (uint8_t)rng_next(&rng);
            file.items[rng_up_to(&rng, 56)] = i % 5 ? value : 0;
        }
        error.text[0] = 0;
        Sample *sample = load(file);
        assert_true(sample ? sample->frame_count >= 2 : error.text[0] != 0);
        refused += !sample;
        sample_release(sample);
    }
    sample_trim_cache();
    assert_in_range(refused, 500, 1400);
}

TEST(with_no_device_the_speakers_are_silent_and_files_still_load) {
    set_variable("SDL_AUDIODRIVER", "absent");
    Speakers *speakers = speakers_open();
    Sound sound = {.sample = load(make_wav((FileDef){8000, 16, 1, 123, 0.1})), .volume = 1};
    assert_non_null(sound.sample);
    sample_trim_cache();
    for (int i = 0; i < 100; i++) speakers_play(speakers, &sound, PLAYING_PLAIN);
    assert_null(speakers);
    speakers_close(speakers);
    assert_int_equal(sound.sample->users, 1);
    assert_string_equal(getenv("SDL_AUDIODRIVER"), "absent");
}

/* Waits until the device has written half a second past its first sound, and returns from there. */
static Recording await_capture(const char *path) {
    Bytes file = {0};
    for (int tries = 0; tries < 3000; tries++) {
        nap(0.02);
        if (!file_read(path, 64 << 20, &file, &error)) continue;
        size_t start = 0, size = 2 * AUDIO_RATE;
        while (start < file.count && !file.items[start]) start++;
        if (start + size > file.count) continue;
        Recording heard = {.items = mem_copy(file.items + start / 4 * 4, size), .count = size / 2};
        ARRAY_FREE(file);
        return heard;
    }
    fail_msg("nothing was captured");
    return (Recording){0};
}

TEST(the_device_gets_the_mix_at_the_chosen_volumes) {
    send_sound_to("device", false);
    Speakers *speakers = speakers_open();
    speakers_set_volumes(speakers, 0.8, 0.5, 1);
    Sound game = held_tone(WAVE_SINE, 200, 10), menu = held_tone(WAVE_SINE, 300, 10);
    speakers_play(speakers, &game, (Playing){.volume = 1, .pitch = 2, .pan = 1});
    speakers_blip(speakers, menu.layers);
    assert_non_null(speakers);
    Recording heard = await_capture("device");
    speakers_close(speakers);

    Stretch left = stretch_of(&heard, LEFT, 0.3, 1), right = stretch_of(&heard, RIGHT, 0.3, 1);
    assert_near(level_at(left, 300), 0.283 * 0.64, 0.003);
    assert_near(level_at(left, 400), 0.093 * 0.16, 0.001);
    assert_near(level_at(right, 400), 0.389 * 0.16, 0.001);
    assert_true(sharpest_corner(right) < 0.002);
    ARRAY_FREE(heard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_plays_at_its_pitch_without_a_click),
        cmocka_unit_test(a_wav_plays_whatever_is_wrong_with_its_notes),
        cmocka_unit_test(a_file_keeps_every_frame),
        cmocka_unit_test(a_file_loops_smoothly_wherever_it_was_cut),
        cmocka_unit_test(a_well_cut_file_loops_as_one_pure_tone),
        cmocka_unit_test(equal_files_are_decoded_once_and_long_ones_are_let_go),
        cmocka_unit_test(a_refusal_names_the_cause),
        cmocka_unit_test(another_kind_of_sound_file_is_refused_with_advice),
        cmocka_unit_test(an_ogg_cannot_hide_its_length),
        cmocka_unit_test(an_mp3_has_its_length_and_its_rate),
        cmocka_unit_test(damaged_headers_give_a_sound_or_a_reason),
        cmocka_unit_test(with_no_device_the_speakers_are_silent_and_files_still_load),
        cmocka_unit_test(the_device_gets_the_mix_at_the_chosen_volumes),
    };
    return cmocka_run_group_tests(tests, home_enter, home_leave);
}
