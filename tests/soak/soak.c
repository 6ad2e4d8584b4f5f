/* One long run, printed as a row of a Markdown table. `run` starts these, in the folder that holds scripts/:
 *   soak autopilot|random TICKS MOD     game after game
 *   soak changes ROUNDS FOLDER MOD...   a reload, a rewind and a switch of mods in each round; FOLDER is for its files
 */
#include <inttypes.h>
#include <stdio.h>

#include "os/files.h"
#include "session.h"

enum { TICKS_A_CHECK = 120, GAMES_A_TWIN = 8, GAMES_A_REST = 3, LONGEST_TWIN = 600 * TICKS_PER_SECOND };
enum { ROUNDS_A_GAME = 20, ROUNDS_A_REPLAY = 5, FURTHEST_REWIND = 200 };

static void begin(Play *play, const TextList *mods, uint64_t seed) {
    NewGame new_game = {.mods = mods, .seed = seed, .players = 1 + (int)(seed % 3 == 0), .view = DEFAULT_VIEW};
    require(play_new_game(play, &new_game), "a game did not start");
}

/* A twin has no history, effects or drawing, and must still agree. Returns how many hashes were compared. */
static int play_one_game(Session *session, const TextList *mods, uint64_t seed, uint64_t end, MemoryLog *memory) {
    Play *twin = seed % GAMES_A_TWIN == 1 ? strict_play(false) : NULL;
    begin(session->play, mods, seed);
    if (twin) begin(twin, mods, seed);
    int compared = 0;
    for (int tick = 1; session->ticks < end; tick++) {
        if (!twin && tick % TICKS_A_CHECK == 1) memory_note(memory, session->play, session->ticks, end);
        session_tick(session);
        if (twin) require(play_tick(twin, &session->input), "a tick of the twin failed");
        if (tick % TICKS_A_CHECK) continue;
        if (twin) require(hash_of(session->play) == hash_of(twin), "the twin's hash differs");
        compared += twin != NULL;
        if (tick >= LONGEST_TWIN) {
            play_destroy(twin);
            twin = NULL;
        }
        if (game_outcome(play_game(session->play))->over) break;
    }
    play_finish_checks(session->play);
    play_destroy(twin);
    return compared;
}

static bool play_games(const char *pilot, uint64_t ticks, char *mod) {
    Session session = session_open(text_equal(pilot, "autopilot"));
    MemoryLog memory = {0};
    uint64_t games = 0;
    int compared = 0;
    TextList mods = {&mod, 1, 1};
    while (session.ticks < ticks) {
        error_set(&run_place, "%s, %s, seed %" PRIu64, mod, pilot, ++games);
        if (games % GAMES_A_REST == 1) memory_note_rest(&memory, &session, &mods);
        compared += play_one_game(&session, &mods, games, ticks, &memory);
    }
    memory_note_rest(&memory, &session, &mods);
    printf("| %s, %s | %.3g h, %" PRIu64 " games | %d |", mod, pilot, (double)ticks * TICK_SECONDS / 3600, games,
           compared);
    session_close(&session);
    return memory_report(&memory);
}

static void play_a_while(Session *session) {
    for (uint64_t ticks = 1 + rng_up_to(&session->random, 40); ticks--;) session_tick(session);
}

static void edit_mod(const char *folder, uint64_t round) {
    char *path = text_format("%s/init.lua", folder);
    char *source = text_format("local state = game.state { sum = 0 }\n"
                               "game.on('tick', function() state.sum = state.sum + %" PRIu64 " end)\n",
                               round);
    Error error;
    require(folder_create(folder, &error) && file_replace(path, source, strlen(source), &error), error.text);
    free(path);
    free(source);
}

/* Back, and forward again to the same hash. Half of the time it then goes back for good. */
static void rewind_game(Session *session) {
    Play *play = session->play;
    uint64_t now = play_status(play)->tick, hash = hash_of(play);
    uint64_t back = 1 + rng_up_to(&session->random, FURTHEST_REWIND), then = now - MIN_OF(back, now);
    require(play_seek(play, then) && play_seek(play, now), "a seek failed");
    require(hash_of(play) == hash, "the hash differs after a rewind");
    if (rng_up_to(&session->random, 1)) require(play_seek(play, then) && play_take_over(play), "taking over failed");
}

static void verify_replay(Play *play, const char *path) {
    Error error;
    require(play_save_replay(play, path, &error), error.text);
    Play *replay = strict_play(false);
    require(play_open_replay(replay, path), "the replay did not open");
    while (play_tick(replay, &(Input){0})) continue;
    require(!play_status(replay)->diverged && hash_of(replay) == hash_of(play), "the replay's hash differs");
    play_destroy(replay);
}

static bool change_things(uint64_t rounds, const char *folder, char **choices, int choice_count) {
    Session session = session_open(false);
    MemoryLog memory = {0};
    char *names[] = {text_format("%s/edited", folder), choices[0]}, *replay = text_format("%s/game.replay", folder);
    TextList mods = {names, COUNT_OF(names), COUNT_OF(names)};
    edit_mod(names[0], 0);
    for (uint64_t round = 0; round < rounds; round++) {
        if (round % ROUNDS_A_GAME == 0) {
            names[1] = choices[0];
            memory_note_rest(&memory, &session, &mods);
            begin(session.play, &mods, round + 1);
            memory_note(&memory, session.play, round, rounds);
        }
        error_set(&run_place, "round %" PRIu64 ", with %s", round, names[1]);
        play_a_while(&session);
        edit_mod(names[0], round + 1);
        require(play_reload(session.play), "a reload failed");
        play_a_while(&session);
        rewind_game(&session);
        play_a_while(&session);
        if (round % ROUNDS_A_REPLAY == ROUNDS_A_REPLAY - 1) verify_replay(session.play, replay);
        names[1] = choices[rng_up_to(&session.random, choice_count - 1)];
        require(play_set_mods(session.play, &mods), "a switch of mods failed");
    }
    names[1] = choices[0];
    memory_note_rest(&memory, &session, &mods);
    printf("| reloads, rewinds and mod switches | %" PRIu64 " of each, %" PRIu64 " replays | %" PRIu64 " |", rounds,
           rounds / ROUNDS_A_REPLAY, rounds + rounds / ROUNDS_A_REPLAY);
    free(names[0]);
    free(replay);
    session_close(&session);
    return memory_report(&memory);
}

int main(int argc, char **argv) {
    uint64_t amount = argc >= 4 ? strtoull(argv[2], NULL, 10) : 0;
    error_set(&run_place, "wrong arguments");
    require(amount && text_equal(argv[1], "changes") == (argc > 4), "start it through tests/soak/run");
    bool flat = argc > 4 ? change_things(amount, argv[3], argv + 4, argc - 4) : play_games(argv[1], amount, argv[3]);
    fflush(stdout);
    require(flat, "memory grew");
    return 0;
}
