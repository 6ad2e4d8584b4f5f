#include "audio/listening.h"
#include "base/maths.h"
#include "base/random.h"
#include "testing.h"

#define TICK (1.0 / 60)
#define PLAIN_LEVEL 0.283 /* Of a sine at the default volume, in the middle. */
#define SMOOTH 0.002      /* A sharper corner than this in a low sine is a click. */

static Mixer *mixer;
static Recording heard;

static int set_up(void **unused __attribute__((unused))) {
    mixer = mixer_create();
    return 0;
}

static int tear_down(void **unused __attribute__((unused))) {
    mixer_destroy(mixer);
    ARRAY_FREE(heard);
    return 0;
}

static Stretch left(double from, double to) { return stretch_of(&heard, LEFT, from, to); }

static void play_alone(const Sound *sound, Playing playing, double seconds) {
    heard.count = 0;
    mixer_play(mixer, BUS_GAME, sound, playing);
    record(&heard, mixer, seconds);
}

/* With no sound, the ticks ask for no loop. */
static void run_ticks(int ticks, const Sound *loop, Playing playing) {
    for (int i = 0; i < ticks; i++) {
        if (loop) mixer_loop(mixer, loop, playing);
        mixer_end_tick(mixer);
        record(&heard, mixer, TICK);
    }
}

TEST(a_tone_has_its_pitch_delay_and_length) {
    for (Wave wave = WAVE_SINE; wave <= WAVE_SAW; wave++) {
        Sound sound = held_tone(wave, 440, 0.2f);
        sound.layers[0].delay = 0.1f;
        play_alone(&sound, PLAYING_PLAIN, 0.4);
        assert_near(pitch_of(left(0.12, 0.28)), 440, 1);
        assert_true(peak_of(left(0, 0.1)) == 0 && peak_of(left(0.28, 0.29)) > 0.1 && peak_of(left(0.305, 1)) == 0);
    }
}

TEST(pitch_works_like_a_tape) {
    Sound sound = held_tone(WAVE_SINE, 440, 0.2f);
    play_alone(&sound, (Playing){.volume = 0.5f, .pitch = 2}, 0.2);
    assert_near(pitch_of(left(0.01, 0.09)), 880, 2);
    assert_near(peak_of(left(0, 0.1)), PLAIN_LEVEL / 2, 0.005);
    assert_true(peak_of(left(0.105, 1)) == 0);
}

TEST(slides_notes_rests_and_vibrato_move_the_pitch) {
    Sound sound = held_tone(WAVE_SINE, 1, 0.3f);
    Tone *tone = sound.layers;
    tone->frequency = (Slide){2000, 500};
    play_alone(&sound, PLAYING_PLAIN, 0.4);
    assert_near(pitch_of(left(0.14, 0.16)), 1000, 25);

    tone->note_count = 3;
    memcpy(tone->notes, (float[]){200, 0, 300}, 3 * sizeof(float));
    play_alone(&sound, PLAYING_PLAIN, 0.4);
    assert_near(pitch_of(left(0.01, 0.09)), 200, 2);
    assert_true(peak_of(left(0.11, 0.19)) == 0);
    assert_near(pitch_of(left(0.21, 0.29)), 300, 2);
    assert_true(sharpest_corner(left(0, 1)) < 3 * SMOOTH);

    sound = held_tone(WAVE_SINE, 1000, 0.3f);
    tone->vibrato_rate = 5;
    tone->vibrato_depth = 0.1f;
    play_alone(&sound, PLAYING_PLAIN, 0.4);
    assert_near(pitch_of(left(0.04, 0.06)), 1100, 10);
    assert_near(pitch_of(left(0.14, 0.16)), 900, 10);
}

TEST(attack_and_decay_shape_the_volume) {
    Sound sound = held_tone(WAVE_SINE, 1000, 0.6f);
    sound.layers[0].attack = 0.2f;
    for (int decay = 0; decay < 3; decay++) {
        sound.layers[0].decay = (float)decay;
        play_alone(&sound, PLAYING_PLAIN, 0.7);
        assert_near(level_at(left(0.09, 0.11), 1000), PLAIN_LEVEL / 2, 0.01);
        assert_near(level_at(left(0.39, 0.41), 1000), PLAIN_LEVEL / (1 << decay), 0.01);
    }
}

TEST(vary_detunes_each_play_within_its_share) {
    Sound sound = held_tone(WAVE_SINE, 1000, 0.05f);
    sound.vary = 0.1f;
    double lowest = INFINITY, highest = 0;
    for (int i = 0; i < 30; i++) {
        play_alone(&sound, PLAYING_PLAIN, 0.07);
        lowest = fmin(lowest, pitch_of(left(0.005, 0.04)));
        highest = fmax(highest, pitch_of(left(0.005, 0.04)));
    }
    assert_near(lowest, 920, 21);
    assert_near(highest, 1080, 21);
}

/* The 13th harmonic of 3,100 Hz folds back to 3,800 Hz: at 1/13 of the first in a raw saw, 1/169 in a triangle. */
TEST(high_notes_do_not_alias) {
    for (Wave wave = WAVE_TRIANGLE; wave <= WAVE_SAW; wave++) {
        Sound sound = held_tone(wave, 3100, 0.2f);
        play_alone(&sound, PLAYING_PLAIN, 0.25);
        assert_true(level_at(left(0.01, 0.19), 3800) < level_at(left(0.01, 0.19), 3100) / 500);
    }
}

TEST(muffled_noise_is_dull_but_still_loud) {
    Sound sound = held_tone(WAVE_NOISE, 440, 0.3f);
    play_alone(&sound, PLAYING_PLAIN, 0.4);
    double hiss = steepest_step(left(0, 1)), loudness = peak_of(left(0, 1));
    sound.layers[0].lowpass = (Slide){200, 200};
    play_alone(&sound, PLAYING_PLAIN, 0.4);
    assert_true(steepest_step(left(0, 1)) < hiss / 8);
    assert_true(peak_of(left(0, 1)) > loudness / 2);
}

TEST(panning_moves_a_sound_and_keeps_its_power) {
    Sound sound = held_tone(WAVE_SINE, 440, 0.05f);
    for (int pan = -1; pan <= 1; pan++) {
        play_alone(&sound, (Playing){.volume = 1, .pitch = 1, .pan = (float)pan}, 0.06);
        double on_left = peak_of(left(0, 1)), on_right = peak_of(stretch_of(&heard, RIGHT, 0, 1));
        assert_near(log2(on_right / on_left), 2 * pan, 0.1);
        assert_near(hypot(on_left, on_right), PLAIN_LEVEL * sqrt(2), 0.005);
    }
}

TEST(hundreds_of_plays_in_a_tick_sound_as_one) {
    Sound sound = held_tone(WAVE_SINE, 440, 0.1f);
    for (int i = 0; i < 500; i++) mixer_play(mixer, BUS_GAME, &sound, PLAYING_PLAIN);
    record(&heard, mixer, 0.2);
    assert_near(peak_of(left(0, 1)), PLAIN_LEVEL, 0.005);
}

TEST(one_sound_can_play_a_chord) {
    Sound sound = held_tone(WAVE_SINE, 400, 0.2f);
    for (int i = 4; i <= 6; i++) mixer_play(mixer, BUS_GAME, &sound, (Playing){.volume = 1, .pitch = (float)i / 4});
    record(&heard, mixer, 0.1);
    for (int i = 4; i <= 6; i++) assert_near(level_at(left(0.01, 0.1), 100 * i), PLAIN_LEVEL, 0.01);
}

static void assert_newest_survive(int played, int kept, bool one_sound) {
    for (int i = 0; i < played; i++) {
        Sound sound = held_tone(WAVE_SINE, 200 + 50 * (float)i, 5);
        if (one_sound) sound.key = 1;
        mixer_play(mixer, BUS_GAME, &sound, (Playing){.volume = 0.1f, .pitch = 1});
        record(&heard, mixer, 0.01);
    }
    heard.count = 0;
    record(&heard, mixer, 0.25);
    for (int i = 0; i < played; i++)
        assert_near(level_at(left(0.05, 1), 200 + 50 * i), i < played - kept ? 0 : PLAIN_LEVEL / 10, 0.002);
}

TEST(the_oldest_of_all_voices_gives_way) { assert_newest_survive(40, MIXER_MAX_VOICES, false); }
TEST(the_oldest_voice_of_one_sound_gives_way) { assert_newest_survive(10, MIXER_MAX_OF_ONE_SOUND, true); }

TEST(a_storm_of_voices_neither_clips_nor_clicks) {
    Rng rng = rng_seeded(1);
    Sound hum = held_tone(WAVE_SINE, 60, 0.13f);
    size_t allocations = 0;
    for (int tick = 0; tick < 180; tick++) {
        size_t before = mem_allocation_count();
        for (uint64_t i = rng_up_to(&rng, tick % 60 < 30 ? 100 : 1); i > 0; i--) {
            Sound sound = held_tone(WAVE_SINE, 50 + (float)rng_up_to(&rng, 50), 0.5f);
            Playing playing = {(float)rng_between(&rng, 0, 3), 1, (float)rng_between(&rng, -1, 1)};
            mixer_play(mixer, BUS_GAME, &sound, playing);
        }
        allocations += mem_allocation_count() - before;
        if (tick % 50 == 49) mixer_stop(mixer);
        run_ticks(1, tick % 7 ? &hum : NULL, PLAYING_PLAIN);
    }
    for (int channel = LEFT; channel <= RIGHT; channel++) {
        Stretch all = stretch_of(&heard, channel, 0, 10);
        assert_near(peak_of(all), MIXER_CEILING - 0.02, 0.0201);
        assert_true(steepest_step(all) < 0.06);
    }
    assert_int_equal(allocations, 0);
}

TEST(the_limiter_turns_down_without_distorting_then_recovers) {
    Sound loud = held_tone(WAVE_SINE, 300, 0.3f), plain = held_tone(WAVE_SINE, 500, 1);
    loud.layers[0].volume = 1;
    mixer_play(mixer, BUS_GAME, &plain, (Playing){.volume = 0.1f, .pitch = 1});
    play_alone(&loud, (Playing){.volume = 4, .pitch = 1}, 1);
    assert_true(level_at(left(0.05, 0.25), 300) > 0.8 && level_at(left(0.05, 0.25), 900) < 0.005);
    assert_near(level_at(left(0.7, 0.9), 500), PLAIN_LEVEL / 10, 0.001);
}

TEST(a_loop_fades_in_holds_through_its_seams_and_fades_out) {
    Sound sound = held_tone(WAVE_SINE, 220, 0.0731f);
    run_ticks(30, &sound, PLAYING_PLAIN);
    run_ticks(6, NULL, PLAYING_PLAIN);
    assert_true(peak_of(left(0, 0.006)) < PLAIN_LEVEL / 4);
    for (int ms = 30; ms < 495; ms += 2) assert_near(peak_of(left(ms / 1e3, (ms + 3) / 1e3)), PLAIN_LEVEL, 0.003);
    assert_true(peak_of(left(0.535, 1)) == 0 && sharpest_corner(left(0, 1)) < SMOOTH);
}

TEST(a_decaying_loop_pulses) {
    Sound sound = held_tone(WAVE_SINE, 220, 0.1f);
    sound.layers[0].decay = 2;
    run_ticks(30, &sound, PLAYING_PLAIN);
    assert_true(peak_of(left(0.3, 0.32)) > 0.2 && peak_of(left(0.38, 0.399)) < 0.02);
    assert_true(sharpest_corner(left(0, 1)) < 2 * SMOOTH);
}

TEST(a_loop_glides_to_a_new_volume_pitch_and_pan) {
    Sound sound = held_tone(WAVE_SINE, 100, 1);
    run_ticks(10, &sound, PLAYING_PLAIN);
    run_ticks(20, &sound, (Playing){.volume = 0.3f, .pitch = 1.2f, .pan = 1});
    assert_near(pitch_of(left(0.3, 0.5)), 120, 1);
    assert_true(peak_of(left(0.3, 0.5)) < PLAIN_LEVEL / 8 && sharpest_corner(left(0, 1)) < SMOOTH);
}

TEST(loops_of_one_sound_share_a_voice_and_are_never_stolen) {
    Sound sound = held_tone(WAVE_SINE, 3000, 1);
    for (int tick = 0; tick < 20; tick++) {
        for (int i = 0; i < 50; i++) {
            Sound other = held_tone(WAVE_SINE, 100 + (float)i, 1);
            mixer_play(mixer, BUS_GAME, &other, (Playing){.volume = 0.01f, .pitch = 1});
            if (tick || !i) mixer_loop(mixer, &sound, PLAYING_PLAIN);
        }
        run_ticks(1, NULL, PLAYING_PLAIN);
    }
    assert_near(level_at(left(0.2, 1), 3000), PLAIN_LEVEL, 0.005);
}

TEST(a_paused_loop_falls_silent_and_keeps_its_place) {
    Sound sound = held_tone(WAVE_SINE, 1, 1);
    sound.layers[0].note_count = 2;
    memcpy(sound.layers[0].notes, (float[]){200, 300}, 2 * sizeof(float));
    run_ticks(30, &sound, PLAYING_PLAIN);
    mixer_hush_loops(mixer);
    record(&heard, mixer, 0.5);
    run_ticks(15, &sound, PLAYING_PLAIN);
    record(&heard, mixer, 0.75); /* The ticks just stop. */
    assert_true(peak_of(left(0.535, 1)) == 0 && peak_of(left(1.7, 2)) == 0);
    assert_near(pitch_of(left(1.05, 1.25)), 300, 2);
}

TEST(each_bus_has_its_gain_and_stopping_spares_the_menus) {
    Sound game = held_tone(WAVE_SINE, 300, 1), menu = held_tone(WAVE_SINE, 500, 1);
    mixer_set_gain(mixer, BUS_GAME, 0.5f);
    mixer_play(mixer, BUS_MENU, &menu, PLAYING_PLAIN);
    play_alone(&game, PLAYING_PLAIN, 0.1);
    mixer_stop(mixer);
    record(&heard, mixer, 0.2);
    assert_near(level_at(left(0.01, 0.1), 300), PLAIN_LEVEL / 2, 0.005);
    assert_near(level_at(left(0.15, 0.3), 300), 0, 0.001);
    assert_near(level_at(left(0.15, 0.3), 500), PLAIN_LEVEL, 0.005);
}

static float extreme(Rng *rng, float least, float most) {
    uint64_t choice = rng_up_to(rng, 2);
    return choice == 0 ? least : choice == 1 ? most : (float)rng_between(rng, least, fmin(most, 2));
}

/* A NaN would stick in the limiter, and the sanitizers catch its conversion. */
TEST(tones_at_the_limits_of_the_schema_leave_the_mixer_sound) {
    Rng rng = rng_seeded(2);
    for (int i = 0; i < 400; i++) {
        Sound sound = {.key = i, .layer_count = 1, .volume = 1, .vary = extreme(&rng, 0, 1)};
        Tone *tone = sound.layers;
        tone->wave = (Wave)(i % 5);
        float *hertz[] = {&tone->frequency.from, &tone->frequency.to, &tone->lowpass.from, &tone->lowpass.to};
        for (size_t j = 0; j < COUNT_OF(hertz); j++) *hertz[j] = extreme(&rng, 1, 20000);
        tone->duration = extreme(&rng, 0.001f, 10);
        tone->attack = extreme(&rng, 0, 10);
        tone->decay = extreme(&rng, 0, 100);
        tone->vibrato_rate = extreme(&rng, 0, 200);
        tone->vibrato_depth = extreme(&rng, 0, 1);
        tone->volume = 1;
        Playing playing = {.volume = extreme(&rng, 0, 1e15f)};
        playing.pitch = extreme(&rng, 0, 1e15f);
        mixer_play(mixer, BUS_GAME, &sound, playing);
        run_ticks(i % 2, &sound, playing);
    }
    assert_true(peak_of(left(0, 10)) <= MIXER_CEILING + 1e-4);
    mixer_stop(mixer);
    record(&heard, mixer, 2);
    Sound plain = held_tone(WAVE_SINE, 440, 0.1f);
    play_alone(&plain, PLAYING_PLAIN, 0.1);
    assert_near(peak_of(left(0, 1)), PLAIN_LEVEL, 0.005);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(a_tone_has_its_pitch_delay_and_length),
        CASE(pitch_works_like_a_tape),
        CASE(slides_notes_rests_and_vibrato_move_the_pitch),
        CASE(attack_and_decay_shape_the_volume),
        CASE(vary_detunes_each_play_within_its_share),
        CASE(high_notes_do_not_alias),
        CASE(muffled_noise_is_dull_but_still_loud),
        CASE(panning_moves_a_sound_and_keeps_its_power),
        CASE(hundreds_of_plays_in_a_tick_sound_as_one),
        CASE(one_sound_can_play_a_chord),
        CASE(the_oldest_of_all_voices_gives_way),
        CASE(the_oldest_voice_of_one_sound_gives_way),
        CASE(a_storm_of_voices_neither_clips_nor_clicks),
        CASE(the_limiter_turns_down_without_distorting_then_recovers),
        CASE(a_loop_fades_in_holds_through_its_seams_and_fades_out),
        CASE(a_decaying_loop_pulses),
        CASE(a_loop_glides_to_a_new_volume_pitch_and_pan),
        CASE(loops_of_one_sound_share_a_voice_and_are_never_stolen),
        CASE(a_paused_loop_falls_silent_and_keeps_its_place),
        CASE(each_bus_has_its_gain_and_stopping_spares_the_menus),
        CASE(tones_at_the_limits_of_the_schema_leave_the_mixer_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
