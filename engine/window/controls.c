#include "window/controls.h"

const Bindings *controls_bindings(Controls *controls, const Session *session) {
    const Game *game = play_game(session->play);
    unsigned counts[] = {session->games, play_status(session->play)->loads, session->user->settings_changes};
    if (!game) controls->bindings.count = 0;
    else if (memcmp(counts, controls->bound_for, sizeof counts) != 0)
        bindings_build(&controls->bindings, game_actions(game), session_game_id(session), &session->user->settings);
    memcpy(controls->bound_for, counts, sizeof counts);
    return &controls->bindings;
}
