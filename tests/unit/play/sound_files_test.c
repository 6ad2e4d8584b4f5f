/* Each kind of sound file, as a mod names it. */
#include "audio/sample.h"
#include "rig.h"
#include "tone.h"

static const struct {
    const char *name;
    int format;
} FILES[] = {{"a.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
             {"wide.WAV", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24},
             {"packed.wav", SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM},
             {"a.aiff", SF_FORMAT_AIFF | SF_FORMAT_PCM_24},
             {"float.aifc", SF_FORMAT_AIFF | SF_FORMAT_FLOAT},
             {"swapped.aifc", SF_FORMAT_AIFF | SF_FORMAT_PCM_16 | SF_ENDIAN_LITTLE},
             {"a.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
             {"a.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
             {"a.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}};
enum { FIRST_WITH_A_CODEC = 6 };

/* The game "g", whose one sound is 440 Hz in that file. */
static void put_sounding_game(const char *name, int format, int rate, double seconds) {
    char text[128];
    put_game(TEXT_JOIN(text, sizeof text, "game.define('sound', 's', { file = '", name, "' })"));
    put_tone(TEXT_JOIN(text, sizeof text, "g/", name), format, rate, seconds);
}

/* Of the half second after the first tenth, at the speed at which it is played. */
static double hertz_of(const Sample *sample) {
    size_t rate = (size_t)(sample->speed * AUDIO_RATE), rises = 0;
    assert_true(sample->frame_count > rate / 10 + rate / 2);
    for (size_t i = rate / 10; i < rate / 10 + rate / 2; i++)
        rises += sample->frames[2 * i] < 0 && sample->frames[2 * i + 2] >= 0;
    return 2.0 * (double)rises;
}

static void assert_pitches(size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        for (int rate = 16000; rate <= 48000; rate += 32000) {
            put_sounding_game(FILES[i].name, FILES[i].format, rate, 0.7);
            if (!begin(play, "./g")) fail_msg("%s", heard());
            assert_near(hertz_of(ARRAY_LAST(play_game(play)->code.sounds).sample), 440, 2);
        }
    }
}

TEST(each_wav_and_aiff_loads_at_its_pitch) { assert_pitches(0, FIRST_WITH_A_CODEC); }
TEST(each_other_kind_loads_at_its_pitch) { assert_pitches(FIRST_WITH_A_CODEC, COUNT_OF(FILES)); }

TEST(each_kind_loads_as_music_too) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char text[128];
        put_sounding_game(FILES[i].name, FILES[i].format, 22050, 0.7);
        put_game(TEXT_JOIN(text, sizeof text, "game.define('rubble:music', 'm', { file = '", FILES[i].name, "' })"));
        if (!begin(play, "./g")) fail_msg("%s", heard());
        assert_non_null(ARRAY_LAST(play_game(play)->code.tracks)->file.data);
    }
}

/* Only a stated length can be quoted, so these were refused unread. */
TEST(a_long_file_is_refused_by_its_stated_length) {
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        bool is_mp3 = text_ends_with(FILES[i].name, ".mp3");
        if (!is_mp3 && !text_ends_with(FILES[i].name, ".flac")) continue;
        put_sounding_game(FILES[i].name, FILES[i].format, is_mp3 ? 8000 : 1000, 301);
        assert_false(begin(play, "./g"));
        assert_contains(heard(), "lasts 301.0 seconds; the limit for a sound is 300");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_wav_and_aiff_loads_at_its_pitch),
        RIG_TEST(each_other_kind_loads_at_its_pitch),
        RIG_TEST(each_kind_loads_as_music_too),
        RIG_TEST(a_long_file_is_refused_by_its_stated_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
