/* Everything that the workshop can do to a game, in any order, leaves a history that plays again exactly. */
#include "gfx/draw_list.h"
#include "play/rig.h"

enum { ROUNDS = 20, STEPS = 60 };

static const char GAME[] = "tune = game.tunables('g', { pace = { default = 1 }, size = { default = 5 } })\n"
                           "state = game.state { n = 0, list = { 0 } } game.define('action', 'go', {})\n"
                           "BONUS = { n = 0 } game.on('late', function() state.n = state.n + BONUS.n end)\n"
                           "game.define('entity', 'dot', { radius = tune.size, life = 1, tags = { 'dot' } })\n"
                           "game.on('tuned', function() state.n = state.n + 1 assert(tune.pace ~= 3) end)\n"
                           "game.on('bell', function(dot) state.n = state.n + dot.radius end)\n"
                           "game.contact('dot', 'dot', function(a, _, hit) if hit.first then a.vx = 9 end end)\n"
                           "game.on('tick', function()\n"
                           "  if not game.input 'go' then return end\n"
                           "  game.after(0.3, 'bell', game.spawn('dot', { x = math.random(99) * tune.pace }))\n"
                           "end)\n";

static const char *const EDITS[] = {
    "",
    "game.on('late', function() state.n = state.n + math.random(9) end)",
    "game.on('late', function() state.n = state.n + 1 assert(game.tick % 17 > 0) end)",
    "game.on('late', function() if game.tick % 23 == 0 then state.bad = print end end)",
    "game.on('draw', function() assert(game.tick % 3 > 0) end)",
    "game.on('reloaded', function() state.n = state.n + 1 assert(game.tick % 40 < 20) end)",
    "game.set('g.pace', 2)",
    "not Lua",
};

static const char *const LINES[] = {"state.n = state.n + 100",
                                    "state.n = 0 error 'no'",
                                    "state.bad = print",
                                    "game.first('dot'):destroy()",
                                    "game.set('g.pace', 4)",
                                    "k = (k or 1) * 2 + tune.pace state.n = state.n + k",
                                    "k = 9 BONUS.n = 7 oops()",
                                    "BONUS.n = BONUS.n + 1",
                                    "function bump() state.n = state.n + 3 end",
                                    "bump()",
                                    "list = state.list",
                                    "list[1] = list[1] + 1",
                                    "dot = game.first 'dot'",
                                    "dot.data.seen = game.tick"};

#define ANY_OF(list) (list)[rng_up_to(random, COUNT_OF(list) - 1)]

static void edit(const char *more) {
    char *text = text_format("%s%s", GAME, more);
    put_game(text);
    free(text);
}

static uint64_t any_tick(Rng *random) { return rng_up_to(random, play_status(play)->last_tick); }

static void play_a_little(Rng *random) {
    DrawList *list = draw_list_create();
    for (uint64_t left = rng_up_to(random, 40); left > 0; left--) {
        play_tick(play, &(Input){.amount = {{rng_unit(random) < 0.3 ? AMOUNT_FULL : 0}}, .view = DEFAULT_VIEW});
        if (rng_unit(random) < 0.1) play_draw(play, (Drawing){list, .fraction = 1});
    }
    draw_list_destroy(list);
}

static void do_anything(Rng *random) {
    static const char *const TUNABLES[] = {"g.pace", "g.size"}, *const VALUES[] = {"2", "3", "5", NULL};
    char *mods[] = {"./g", "./m"};
    uint64_t tick = any_tick(random);
    const char *tunable = ANY_OF(TUNABLES);
    switch (rng_up_to(random, 11)) {
    case 0: play_seek(play, tick); break;
    case 1: play_retry(play); break;
    case 2: play_take_over(play); break;
    case 3: play_loop(play, tick, any_tick(random)); break;
    case 4: play_tune(play, tunable, ANY_OF(VALUES), &(Error){0}); break;
    case 5: ask(ANY_OF(LINES)); break;
    case 6: play_set_mods(play, &(TextList){.items = mods, .count = 1 + tick % 2}); break;
    case 7:
    case 8: edit(ANY_OF(EDITS)), play_reload(play); break;
    default: play_a_little(random);
    }
}

static void assert_replays_to_here(int round, int step) {
    uint64_t hash;
    if (!play_hash(play, &hash)) hash = hash_of(play); /* The first try may find the state spoiled, and go back. */
    uint64_t tick = play_status(play)->tick;
    assert_true(play_save_replay(play, "./r", &(Error){0}));
    heard();
    Play *viewer = another_play(false);
    bool ok = play_open_replay(viewer, "./r");
    while (ok && play_status(viewer)->tick < tick) ok = play_tick(viewer, NULL);
    ok = ok && !play_status(viewer)->diverged && hash_of(viewer) == hash;
    play_destroy(viewer);
    if (!ok) fail_msg("round %d, step %d, tick %d: %s", round, step, (int)tick, heard());
}

TEST(any_mixture_of_changes_failures_and_moves_in_time_replays_to_the_present) {
    put("m/init.lua", "game.on('start', function() game.spawn('g:dot') end)");
    for (int round = 0; round < ROUNDS; round++) {
        Rng random = rng_seeded(round);
        play_destroy(play);
        play = another_play(true);
        edit("");
        assert_true(begin(play, "./g"));
        for (int step = 0; step < STEPS; step++) {
            do_anything(&random);
            if (step % 3 == round % 3) assert_replays_to_here(round, step);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(any_mixture_of_changes_failures_and_moves_in_time_replays_to_the_present),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
