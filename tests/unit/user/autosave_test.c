/* Saving as a game goes, alone and beside other Rubbles. A session that is destroyed saves nothing, as if killed. */
#include "child.h"
#include "home.h"
#include "user/scores.h"
#include "user/session.h"

#define SAVE "home/saves/tiny.save"
#define LAST "home/replays/tiny-last.replay"
#define PLACES ((ModPlaces){data_folder(), "home"})
#define FRAME (1.0 / TICKS_PER_SECOND)
enum { TEN_SECONDS = 10 * TICKS_PER_SECOND };

static Error error;

static int enter(void **state) {
    int result = home_enter(state);
    put_file("tiny/mod.lua", "return { id = 'tiny', kind = 'game' }");
    put_file("tiny/init.lua", "game.define('action', 'die', {})\n"
                              "state = game.state { n = 0 }\n"
                              "game.on('tick', function() if game.input 'die' then game.finish {} end end)\n");
    return result;
}

static Session *launch(void) {
    Session *session = session_create(user_create("home"), (Launch){.places = PLACES, .has_seed = true});
    assert_true(session_name_mods(session, &(TextList){(char *[]){"./tiny"}, 1, 1}) && session_begin_attract(session));
    return session;
}

/* Games are told apart by their seeds. */
static Session *begin(Session *session, uint64_t seed) {
    session->launch.seed = seed;
    assert_true(session_begin_game(session, 1));
    return session;
}

static void kill_session(Session *session) {
    User *user = session->user;
    session_destroy(session);
    user_destroy(user);
}

static void quit(Session *session) {
    assert_true(session_put_away(session, &error));
    kill_session(session);
}

static void frame(Session *session, const Input *input) {
    if (input) {
        assert_true(play_tick(session->play, input));
        session_note_tick(session);
    }
    session_keep_up(session, FRAME);
    session_settle(session);
}

static void play_for(Session *session, int ticks) {
    for (int i = 0; i < ticks; i++) frame(session, &(Input){.view = DEFAULT_VIEW});
}

static void pause_for(Session *session, int frames) {
    for (int i = 0; i < frames; i++) frame(session, NULL);
}

static void die(Session *session) { frame(session, &(Input){.view = DEFAULT_VIEW, .amount = {{AMOUNT_FULL}}}); }

typedef struct {
    uint64_t seed, tick, hash;
} Stored;

/* A replay is played to its end, and must agree with its recording. */
static Stored stored(const char *path) {
    Play *play = play_create(&(PlaySetup){.places = PLACES});
    if (text_ends_with(path, ".save"))
        assert_true(play_load(play, path, &(NewGame){&(TextList){0}, .view = DEFAULT_VIEW}));
    else assert_true(play_open_replay(play, path) && play_seek(play, UINT64_MAX) && !play_status(play)->diverged);
    Stored found = {play_status(play)->seed, play_status(play)->tick, 0};
    assert_true(play_hash(play, &found.hash));
    play_destroy(play);
    return found;
}

/* Newest first, as "3 1 ". */
static void assert_seeds(const char *name, const char *expected) {
    ShelfItems items = shelf_list(name);
    Bytes seeds = {0};
    ARRAY_EACH (item, items) bytes_printf(&seeds, "%d ", (int)stored(item->path).seed);
    assert_string_equal(bytes_text(&seeds), expected);
    assert_true(!items.count || text_equal(items.items[0].path, name));
    ARRAY_FREE(seeds);
    shelf_items_free(&items);
}

static int notices(const Session *session) {
    int count = 0;
    ARRAY_EACH (message, session->user->messages) count += text_equal(message->type, "notice");
    return count;
}

TEST(the_save_and_the_replay_are_never_ten_seconds_behind) {
    Session *session = begin(launch(), 1);
    play_for(session, TEN_SECONDS);
    for (int i = 0; i < 40; i++) {
        play_for(session, 47);
        Stored save = stored(SAVE), replay = stored(LAST);
        assert_true(save.tick + TEN_SECONDS > play_status(session->play)->tick);
        assert_int_equal(replay.hash, save.hash);
    }
    kill_session(session);
    assert_seeds(SAVE, "1 ");
    assert_seeds(LAST, "1 ");
}

static void assert_kept_exactly(Session *session) {
    uint64_t hash = 0;
    pause_for(session, TEN_SECONDS);
    assert_true(play_hash(session->play, &hash));
    assert_int_equal(stored(SAVE).hash, hash);
    assert_int_equal(stored(LAST).hash, hash);
}

TEST(a_paused_game_is_saved_once_and_again_after_each_change) {
    Session *session = begin(launch(), 1);
    play_for(session, 7);
    assert_kept_exactly(session);
    uint64_t stamp = path_facts(SAVE).stamp;
    pause_for(session, 3 * TEN_SECONDS);
    assert_int_equal(path_facts(SAVE).stamp, stamp);

    Bytes answer = {0};
    assert_true(play_console(session->play, "tiny", "state.n = 5", &answer));
    ARRAY_FREE(answer);
    assert_kept_exactly(session);
    assert_true(play_seek(session->play, 3) && play_take_over(session->play));
    assert_kept_exactly(session);
    kill_session(session);
}

TEST(the_title_and_a_watched_replay_write_nothing) {
    Session *session = launch();
    play_for(session, 2 * TEN_SECONDS);
    assert_true(play_save_replay(session->play, "seen.replay", &error) && session_begin_replay(session, "seen.replay"));
    play_for(session, 2 * TEN_SECONDS);
    quit(session);
    assert_int_equal(path_kind("home"), PATH_MISSING);
}

TEST(a_recording_is_written_as_it_goes_too) {
    Session *session = launch();
    session->launch.record = "mine.replay";
    play_for(begin(session, 1), TEN_SECONDS);
    kill_session(session);
    assert_true(stored("mine.replay").tick > 0);
}

TEST(a_game_that_ends_leaves_the_save_of_another_rubble) {
    Session *a = begin(launch(), 1);
    play_for(a, 5);
    quit(a);
    a = launch();
    assert_true(session_continue(a, 0, &error));
    Session *b = begin(launch(), 2);
    play_for(b, 9);
    quit(b);
    assert_seeds(SAVE, "2 1 ");
    play_for(a, TEN_SECONDS);
    assert_seeds(SAVE, "1 2 ");
    die(a);
    assert_seeds(SAVE, "2 ");
    assert_seeds(LAST, "1 2 1 ");
    quit(a);
    assert_int_equal(stored(SAVE).tick, 9);
}

TEST(a_new_game_replaces_only_the_last_new_game_that_this_rubble_left) {
    Session *session = begin(launch(), 1);
    play_for(session, 5);
    quit(session);
    session = begin(launch(), 2);
    play_for(session, 5);
    play_for(begin(session, 3), TEN_SECONDS);
    assert_seeds(SAVE, "3 2 1 ");
    die(session);
    play_for(begin(session, 4), 5);
    assert_true(session_begin_attract(session));
    assert_seeds(SAVE, "4 1 ");
    quit(session);
}

TEST(only_the_oldest_replays_go_and_other_files_stay) {
    const char *const others[] = {"home/replays/older/tiny-last.01.replay", "home/replays/older/tiny-last.1.2.replay",
                                  "home/replays/older/tiny-last", "home/replays/older/tinz-last.1.replay"};
    for (size_t i = 0; i < COUNT_OF(others); i++) put_file(others[i], "not ours");
    Session *session = launch();
    for (int seed = 1; seed <= 12; seed++) die(begin(session, seed));
    quit(session);
    assert_seeds(LAST, "12 11 10 9 8 7 6 5 4 3 ");
    for (size_t i = 0; i < COUNT_OF(others); i++) assert_string_equal(file_text(others[i]), "not ours");
}

enum { RUBBLES = 3, MOST_GAMES = 200 };

/* Whatever three Rubbles do, in any order, each game that is unfinished has one save. */
TEST(no_order_of_events_loses_or_doubles_a_save) {
    Rng random = rng_seeded(11);
    Session *sessions[RUBBLES] = {0};
    uint64_t saved_tick[MOST_GAMES] = {0}, games = 0;
    for (int step = 0; step < 60; step++) {
        Session **session = &sessions[rng_up_to(&random, RUBBLES - 1)];
        if (!*session) *session = begin(launch(), ++games);
        play_for(*session, 1 + (int)rng_up_to(&random, 40));
        const PlayStatus *status = play_status((*session)->play);
        uint64_t seed = status->seed, fate = rng_up_to(&random, 5);
        if (fate == 0) die(*session);
        if (fate == 1) assert_true(session_put_away(*session, &error));
        if (fate >= 2) pause_for(*session, TEN_SECONDS);
        saved_tick[seed] = fate == 0 ? 0 : status->tick;
        if (fate <= 2) {
            kill_session(*session);
            *session = NULL;
        }
        size_t unfinished = 0;
        for (uint64_t game = 1; game <= games; game++) unfinished += saved_tick[game] > 0;
        ShelfItems items = shelf_list(SAVE);
        assert_int_equal(items.count, unfinished);
        ARRAY_EACH (item, items) {
            Stored save = stored(item->path);
            assert_int_equal(save.tick, saved_tick[save.seed]);
        }
        shelf_items_free(&items);
    }
    for (int i = 0; i < RUBBLES; i++)
        if (sessions[i]) kill_session(sessions[i]);
}

static bool save_twenty_times(int number) {
    Session *session = begin(launch(), number + 1);
    child_pause();
    bool ok = true;
    for (int round = 0; round < 20; round++) {
        play_for(session, 1);
        ok &= session_put_away(session, &error);
    }
    return ok;
}

TEST(rubbles_that_write_at_the_same_moment_each_keep_their_game) {
    assert_true(children_race(save_twenty_times, RUBBLES));
    ShelfItems items = shelf_list(SAVE);
    assert_int_equal(items.count, RUBBLES);
    ARRAY_EACH (item, items) assert_int_equal(stored(item->path).tick, 20);
    shelf_items_free(&items);
}

static void set_disk_full(bool full) { limit_file_size(full ? 16 : SIZE_MAX); }

TEST(a_full_disk_is_said_once_and_harms_no_older_save) {
    Session *session = begin(launch(), 1);
    play_for(session, 5);
    quit(session);
    session = begin(launch(), 2);
    set_disk_full(true);
    play_for(session, 4 * TEN_SECONDS);
    bool kept = session_put_away(session, &error);
    set_disk_full(false);
    assert_false(kept);
    assert_contains(error.text, SAVE ": cannot write");
    assert_int_equal(notices(session), 1);
    assert_seeds(SAVE, "1 ");
    assert_kept_exactly(session);
    assert_seeds(SAVE, "2 1 ");
    kill_session(session);
}

TEST(scores_that_could_not_be_written_are_tried_again_quietly) {
    Session *session = launch();
    const Score score = {500, "AAA", "tiny", "2030-12-31", "", false};
    set_disk_full(true);
    scores_add(&session->user->scores, &score);
    scores_sign(&session->user->scores, &score, "BOB");
    int said = notices(session);
    user_save_if_due(session->user, 10);
    set_disk_full(false);
    user_save_if_due(session->user, 20);
    assert_int_equal(notices(session), said);
    assert_contains(file_text("home/scores.txt"), "score = 500, BOB");
    assert_null(strstr(file_text("home/scores.txt"), "AAA"));
    kill_session(session);
}

static bool stand_still(int unused) {
    (void)unused;
    child_pause();
    return true;
}

TEST(what_a_killed_write_left_is_swept_up) {
    Child *dead = child_start(stand_still, 0), *alive = child_start(stand_still, 0);
    char *litter = text_format(LAST ".%ld.tmp", child_process_number(dead));
    char *in_use = text_format(LAST ".%ld.tmp", child_process_number(alive));
    child_kill(dead);
    put_file(litter, "half");
    put_file(in_use, "half");
    Session *session = begin(launch(), 1);
    play_for(session, 5);
    quit(session);
    child_kill(alive);
    assert_true(!path_is_taken(litter) && path_is_taken(in_use));
    free(litter);
    free(in_use);
}

#define CASE(name) cmocka_unit_test_setup_teardown(name, enter, home_leave)

int main(void) {
    OFFER_ROLES(save_twenty_times, stand_still);
    const struct CMUnitTest tests[] = {
        CASE(the_save_and_the_replay_are_never_ten_seconds_behind),
        CASE(a_paused_game_is_saved_once_and_again_after_each_change),
        CASE(the_title_and_a_watched_replay_write_nothing),
        CASE(a_recording_is_written_as_it_goes_too),
        CASE(a_game_that_ends_leaves_the_save_of_another_rubble),
        CASE(a_new_game_replaces_only_the_last_new_game_that_this_rubble_left),
        CASE(only_the_oldest_replays_go_and_other_files_stay),
        CASE(no_order_of_events_loses_or_doubles_a_save),
        CASE(rubbles_that_write_at_the_same_moment_each_keep_their_game),
        CASE(a_full_disk_is_said_once_and_harms_no_older_save),
        CASE(scores_that_could_not_be_written_are_tried_again_quietly),
        CASE(what_a_killed_write_left_is_swept_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
