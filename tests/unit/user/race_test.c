/* Racing a replay: how the game begins, how the ghost keeps step, and that it touches nothing. */
#include "home.h"
#include "user/profile_file.h"
#include "user/session.h"

#define PLACES ((ModPlaces){data_folder(), "home"})
#define TALL ((Vec2){400, 800})
enum { IDLE, EARN, MENU, DIE };

/* It knows nothing of ghosts. The dot moves one unit in each tick that is not frozen. */
#define OLD_CODE                                                                                                       \
    "for _, name in ipairs { 'idle', 'earn', 'menu', 'die' } do game.define('action', name, {}) end\n"                 \
    "game.options('g', { level = { default = 1, min = 1, max = 9, label = 'Level' } })\n"                              \
    "game.define('entity', 'dot', { tags = { 'dot' }, radius = 1, vx = 60 })\n"                                        \
    "state, profile = game.state { score = 0 }, game.profile { coins = 0 }\n"                                          \
    "game.on('start', function() game.spawn('dot', { y = math.random(700) }) end)\n"                                   \
    "game.on('rubble:frozen', function() game.freeze(game.input 'menu') end)\n"                                        \
    "game.on('tick', function()\n"                                                                                     \
    "  game.freeze(game.input 'menu')\n"                                                                               \
    "  if game.input 'earn' then state.score, profile.coins = state.score + 1, profile.coins + 1 end\n"                \
    "  if game.input 'die' then game.finish { scores = { state.score } } end\n"                                        \
    "end)\n"
#define NEW_CODE OLD_CODE "game.about { ghost_report = 'report.lua' }\n"
#define REPORT "return { score = state.score, x = math.floor(game.first('dot').x * 2 + 0.5) / 2 }"

static Session *session;
static Error error;

static void quit(void) {
    User *user = session->user;
    session_destroy(session);
    user_destroy(user);
}

static void launch(void) {
    session = session_create(user_create("home"), (Launch){.places = PLACES, .seed = 99, .has_seed = true});
    assert_true(session_begin_attract(session));
}

static int enter(void **state) {
    int result = home_enter(state);
    put_file("home/mods/g/mod.lua", "return { id = 'g', kind = 'game' }");
    put_file("home/mods/g/init.lua", NEW_CODE);
    put_file("home/mods/g/report.lua", REPORT);
    put_file("old/mod.lua", "return { id = 'g', kind = 'game' }");
    put_file("old/init.lua", OLD_CODE);
    launch();
    return result;
}

static int leave(void **state) {
    quit();
    return home_leave(state);
}

static Input input_of(int action, Vec2 view) {
    Input input = {.view = view};
    input.amount[0][action] = AMOUNT_FULL;
    return input;
}

static Play *begin_recording(const char *mod, const char *setting) {
    Play *play = play_create(&(PlaySetup){PLACES, .record = true});
    TextList mods = {(char *[]){"./old", (char *)mod}, mod ? 2 : 1, 2};
    TextList settings = {(char *[]){(char *)setting}, setting != NULL, 1};
    assert_true(play_new_game(play, &(NewGame){&mods, &settings, .seed = 7, .players = 1, .view = TALL}));
    return play;
}

static void record(Play *play, int action, int ticks) {
    Input input = input_of(action, TALL);
    for (int i = 0; i < ticks; i++) play_tick(play, &input);
}

static void end_recording(Play *play) {
    assert_true(play_save_replay(play, "ghost.replay", &error));
    play_destroy(play);
}

static void race(void) {
    if (!session_race_file(session, "ghost.replay", &error)) fail_msg("%s", error.text);
}

static void race_an_earner(int ticks) {
    Play *play = begin_recording(NULL, NULL);
    record(play, EARN, ticks);
    end_recording(play);
    race();
}

static void run(int action, int ticks) {
    Input input = input_of(action, session_tick_view(session, DEFAULT_VIEW));
    for (int i = 0; i < ticks; i++) {
        assert_true(play_tick(session->play, &input));
        session_note_tick(session);
    }
}

static const Standing *standing_at(double fraction) {
    ghost_follow(session->race.ghost, session->own, INFINITY);
    return session_standing(session, fraction);
}

static const Standing *standing(void) { return standing_at(1); }

static const char *ask(const char *line) {
    static char answer[256];
    Bytes result = {0};
    assert_true(play_console(session->own, session_game_id(session), line, &result));
    snprintf(answer, sizeof answer, "%s", bytes_text(&result));
    ARRAY_FREE(result);
    return answer;
}

static uint64_t hash_of(Play *play) {
    uint64_t hash;
    assert_true(play_hash(play, &hash));
    return hash;
}

static int times_told(const char *words) {
    int count = 0;
    ARRAY_EACH (message, session->user->messages) count += strstr(message->text, words) != NULL;
    return count;
}

static void it_begins_as_the_replay_did_and_gives_the_players_choices_back(void **unused) {
    (void)unused;
    Play *play = begin_recording(NULL, "g.level=4");
    uint64_t first = hash_of(play);
    record(play, EARN, 10);
    end_recording(play);
    assert_true(session_choose_game(session, "g") && session_choose_option(session, "g.level", "2", &error));
    race();
    assert_int_equal(hash_of(session->own), first);
    assert_false(play_status(session->own)->practice);
    run(IDLE, 2);
    assert_string_equal(ask("game.seed, game.get 'g.level', game.width < game.height"), "7\t4\ttrue");
    assert_true(session_begin_attract(session) && session_begin_game(session, 1));
    assert_null(session_standing(session, 1));
    run(IDLE, 2);
    assert_string_equal(ask("game.seed, game.get 'g.level', game.width < game.height"), "99\t2\tfalse");

    assert_true(session_choose_game(session, "asteroids"));
    race();
    assert_true(session_begin_game(session, 1) && session_begin_attract(session));
    assert_string_equal(session_game_id(session), "asteroids");
}

static void the_ghost_is_seen_between_ticks(void **unused) {
    (void)unused;
    race_an_earner(100);
    run(EARN, 5);
    run(IDLE, 15);
    assert_string_equal(standing()->report, "{ score = 20, x = 20.0 }");
    assert_true(standing()->lead == -15);
    assert_string_equal(standing_at(0.5)->report, "{ score = 20, x = 19.5 }");
    run(MENU, 3);
    assert_string_equal(standing_at(0.5)->report, "{ score = 21, x = 21.0 }");
}

static void they_keep_step_through_menus_and_rewinds_and_the_game_is_untouched(void **unused) {
    (void)unused;
    Rng random = rng_seeded(5);
    Play *play = begin_recording(NULL, NULL);
    for (int i = 0; i < 60; i++) record(play, i % 2 ? MENU : EARN, (int)rng_between(&random, 1, i % 2 ? 200 : 40));
    record(play, EARN, 3000);
    end_recording(play);
    race();
    for (int i = 0; i < 150; i++) {
        uint64_t tick = play_status(session->own)->tick, back = (uint64_t)rng_between(&random, 0, 90);
        if (i % 3 == 2) assert_true(play_seek(session->own, tick - MIN_OF(tick, back)) && play_take_over(session->own));
        else run(i % 3 ? MENU : IDLE, (int)rng_between(&random, 1, 70));
        uint64_t hash = hash_of(session->own);
        assert_int_equal(standing()->state, GHOST_FLYING);
        Report own = {0};
        assert_true(game_report(play_game(session->own), play_game(session->own), 1, &own, &(VmFailure){0}));
        assert_string_equal(strstr(standing()->report, "x ="), strstr(bytes_text(&own.text), "x ="));
        ARRAY_FREE(own.text);
        assert_int_equal(hash_of(session->own), hash);
    }
    assert_true(play_save_replay(session->own, "own.replay", &error));
    Play *check = play_create(&(PlaySetup){.places = PLACES});
    assert_true(play_open_replay(check, "own.replay"));
    while (play_tick(check, NULL)) continue;
    assert_false(play_status(check)->diverged);
    assert_int_equal(hash_of(check), hash_of(session->own));
    play_destroy(check);
}

static void with_no_time_it_falls_behind_and_is_hidden(void **unused) {
    (void)unused;
    race_an_earner(100);
    run(IDLE, 50);
    assert_false(ghost_follow(session->race.ghost, session->own, 0));
    assert_int_equal(session_standing(session, 1)->state, GHOST_WAITING);
    assert_null(session_standing(session, 1)->report);
    assert_int_equal(standing()->state, GHOST_FLYING);
}

static void the_standing_stays_as_it_was_at_either_end(void **unused) {
    (void)unused;
    race_an_earner(100);
    run(EARN, 30);
    run(DIE, 1);
    run(IDLE, 40);
    assert_true(standing()->state == GHOST_FLYING && standing()->lead == -1 && !standing()->report);
    assert_true(play_seek(session->own, 30) && play_take_over(session->own));
    run(EARN, 100);
    assert_true(standing()->state == GHOST_ENDED && standing()->lead == 30 && !standing()->report);
    assert_true(session_begin_game(session, 1));
    assert_string_equal(standing()->report, "{ score = 0, x = 0.0 }");
}

static void a_replay_that_fails_is_lost_and_the_game_goes_on(void **unused) {
    (void)unused;
    put_file("old/init.lua", OLD_CODE "game.on('tick', function() assert(game.tick < 40, 'worn out') end)");
    race_an_earner(100);
    run(IDLE, 60);
    assert_true(standing()->state == GHOST_LOST && standing()->score == 39);
    assert_int_equal(times_told("worn out"), 1);
    assert_int_equal(play_status(session->own)->failed, FAILURE_NONE);
    assert_true(play_seek(session->own, 20));
    assert_true(standing()->state == GHOST_FLYING && standing()->score == 20);
}

static void a_bad_report_loses_the_ghost_until_it_is_mended(void **unused) {
    (void)unused;
    static const char *const BAD[][2] = {
        {"return {}", "a number called 'score'"},
        {"return { score = 1, dot = game.first 'dot' }", "g/report.lua: the report.dot is an entity"},
        {"return { score = 1, text = ('x'):rep(20000) }", "limit of 16 kB"},
        {"game.draw.circle(0, 0, 1)", "g/report.lua:1: draw.circle cannot be used in a ghost's report"},
        {"game.first('dot').x = 5", "read-only"},
        {"return return", "g/report.lua:1:"},
    };
    race_an_earner(100);
    run(IDLE, 10);
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        put_file("home/mods/g/report.lua", BAD[i][0]);
        assert_true(play_reload(session->own));
        assert_int_equal(standing()->state, GHOST_LOST);
        assert_int_equal(standing()->state, GHOST_LOST);
        assert_int_equal(times_told("The ghost is lost"), i + 1);
        if (!strstr(ARRAY_LAST(session->user->messages).text, BAD[i][1]))
            fail_msg("%s", ARRAY_LAST(session->user->messages).text);
    }
    put_file("home/mods/g/report.lua", REPORT);
    assert_true(play_reload(session->own));
    assert_string_equal(standing()->report, "{ score = 10, x = 10.0 }");
}

/* It has earned 50 by tick 50, where it is saved, and its replay goes on from there. */
static void record_from_a_save(void) {
    Play *play = begin_recording(NULL, NULL);
    record(play, EARN, 50);
    assert_true(play_save(play, "half.save", &error));
    assert_true(play_load(play, "half.save", &(NewGame){.mods = &(TextList){0}, .view = TALL}));
    record(play, EARN, 50);
    end_recording(play);
}

static void a_replay_from_a_save_joins_when_its_time_comes(void **unused) {
    (void)unused;
    record_from_a_save();
    race();
    run(IDLE, 49);
    assert_int_equal(standing()->state, GHOST_WAITING);
    run(IDLE, 11);
    assert_string_equal(standing()->report, "{ score = 60, x = 60.0 }");
    assert_true(play_seek(session->own, 10));
    assert_int_equal(standing()->state, GHOST_WAITING);
}

static void assert_kept_profile(const char *expected) {
    Profiles kept = profile_file_read(&session->user->profiles);
    assert_string_equal(profiles_find(&kept, "g"), expected);
    profiles_free(&kept);
}

static void a_borrowed_profile_is_never_kept_but_the_players_own_is(void **unused) {
    (void)unused;
    race_an_earner(100);
    run(EARN, 3);
    assert_true(session_begin_attract(session));
    assert_kept_profile("{ coins = 3 }");

    record_from_a_save();
    race();
    run(EARN, 5);
    assert_string_equal(ask("profile.coins"), "55");
    assert_true(session_put_away(session, &error));
    quit();
    launch();
    assert_true(session_choose_game(session, "g") && session_continue(session, 0, &error));
    assert_null(session_standing(session, 1));
    run(EARN, 5);
    run(DIE, 1);
    assert_string_equal(ask("profile.coins"), "60");
    assert_true(session_begin_game(session, 1));
    assert_string_equal(ask("profile.coins"), "3");
    assert_kept_profile("{ coins = 3 }");
}

static void a_continued_race_has_its_ghost_again(void **unused) {
    (void)unused;
    assert_true(session_choose_game(session, "g"));
    race_an_earner(100);
    run(IDLE, 40);
    assert_true(session_begin_attract(session) && session_begin_attract(session));
    assert_true(session_continue(session, 0, &error));
    run(IDLE, 5);
    assert_string_equal(standing()->report, "{ score = 45, x = 45.0 }");
}

static void what_cannot_be_raced_says_why_and_changes_nothing(void **unused) {
    (void)unused;
    put_file("extra/init.lua", "");
    Play *play = begin_recording("./extra", NULL);
    record(play, EARN, 5);
    end_recording(play);
    assert_true(session_begin_replay(session, "ghost.replay"));
    assert_false(session_race_shown(session, &error));
    assert_non_null(strstr(error.text, "needs the mod 'extra'"));
    put_file("home/mods/extra/init.lua", "error 'broken'");
    assert_false(session_race_shown(session, &error));
    assert_non_null(strstr(error.text, "extra/init.lua:1: broken"));
    put_file("home/mods/extra/init.lua", "");
    put_file("home/mods/g/init.lua", OLD_CODE);
    assert_false(session_race_shown(session, &error));
    assert_non_null(strstr(error.text, "cannot show a ghost"));
    assert_false(session_race_file(session, "old/init.lua", &error));
    assert_false(session_race_kept(session, KEPT_BEST, 0, &error));
    assert_int_equal(session->mode, MODE_REPLAY);
    assert_int_equal(play_status(session->own)->failed, FAILURE_NONE);

    put_file("home/mods/g/init.lua", NEW_CODE);
    assert_true(play_seek(session->replay, 4) && session_race_shown(session, &error));
    run(IDLE, 2);
    assert_true(standing()->score == 2);
}

static void a_replay_of_the_first_release_flies_to_its_end(void **unused) {
    (void)unused;
    assert_true(session_begin_replay(session, in_tests("fixtures/asteroids_v1.replay")));
    PlayStatus replay = *play_status(session->replay);
    assert_true(session_race_shown(session, &error));
    assert_int_equal(play_status(session->own)->seed, replay.seed);
    run(IDLE, (int)replay.first_tick + 20);
    assert_non_null(strstr(standing()->report, "across = "));
    ask("require('players').get(1).lives = 999");
    run(IDLE, (int)(replay.last_tick - replay.first_tick));
    assert_int_equal(standing()->state, GHOST_ENDED);
    assert_true(standing()->score > 0);
}

#define RACE_TEST(name) cmocka_unit_test_setup_teardown(name, enter, leave)

int main(void) {
    const struct CMUnitTest tests[] = {
        RACE_TEST(it_begins_as_the_replay_did_and_gives_the_players_choices_back),
        RACE_TEST(the_ghost_is_seen_between_ticks),
        RACE_TEST(they_keep_step_through_menus_and_rewinds_and_the_game_is_untouched),
        RACE_TEST(with_no_time_it_falls_behind_and_is_hidden),
        RACE_TEST(the_standing_stays_as_it_was_at_either_end),
        RACE_TEST(a_replay_that_fails_is_lost_and_the_game_goes_on),
        RACE_TEST(a_bad_report_loses_the_ghost_until_it_is_mended),
        RACE_TEST(a_replay_from_a_save_joins_when_its_time_comes),
        RACE_TEST(a_borrowed_profile_is_never_kept_but_the_players_own_is),
        RACE_TEST(a_continued_race_has_its_ghost_again),
        RACE_TEST(what_cannot_be_raced_says_why_and_changes_nothing),
        RACE_TEST(a_replay_of_the_first_release_flies_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
