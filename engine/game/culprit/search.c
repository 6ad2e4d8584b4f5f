#include "game/culprit/search.h"

#include "game/internal.h"
#include "os/host.h"

enum { LONGEST_SEARCH = 20, GROWTH = 8 }; /* Seconds; and how much later each trial stops, until one is harmed. */

static void count_instruction(lua_State *L, lua_Debug *frame) {
    (void)frame;
    Game *game = game_of(L);
    if (game->now.phase == PHASE_REQUIRE) return;
    if (!game->stop.instructions_left) vm_raise(L, "%s", game->stop.message); /* And again at once, after a pcall. */
    game->stop.instructions_left--;
}

void game_stop_after(Game *game, uint64_t instructions, const char *message) {
    game->stop = (Stop){instructions, message};
    lua_sethook(vm_lua(game->vm), count_instruction, instructions == NEVER_STOP ? 0 : LUA_MASKCOUNT, 1);
}

bool find_harmful_line(Trial *trial, void *context, VmFailure *found) {
    double deadline = clock_seconds() + LONGEST_SEARCH;
    if (trial(context, 0, found) != TRIAL_STOPPED) return false;
    for (uint64_t harmless = 0, harmful = NEVER_STOP; harmful - harmless > 1;) {
        uint64_t next = harmful == NEVER_STOP ? (harmless + 1) * GROWTH : harmless + (harmful - harmless) / 2;
        VmFailure stop = {0};
        TrialResult result = trial(context, next, &stop);
        if (result == TRIAL_FINISHED || stop.exhausted || clock_seconds() > deadline) return false;
        *(result == TRIAL_HARMED ? &harmful : &harmless) = next;
        if (result == TRIAL_STOPPED) *found = stop;
    }
    return true;
}
