#include "window/controls.h"

void controls_close(Controls *controls) {
    devices_close(&controls->devices);
    ARRAY_EACH (touch, controls->touches) free(touch->action);
    ARRAY_FREE(controls->touches);
}

static Touch *touch_for(Controls *controls, const char *action) {
    ARRAY_EACH (touch, controls->touches)
        if (text_equal(touch->action, action)) return touch;
    ARRAY_PUSH(controls->touches, (Touch){.action = text_copy(action)});
    return &controls->touches.items[controls->touches.count - 1];
}

void controls_touch(Controls *controls, const char *action, double amount) {
    Touch *touch = touch_for(controls, action);
    bool down = amount > 0;
    if (down && !touch->state.forced) switch_press(&touch->state);
    if (down) touch->amount = (uint8_t)ceil(MIN_OF(amount, 1) * AMOUNT_FULL);
    touch->state.forced = down;
}

void controls_sample(Controls *controls) {
    devices_sample(&controls->devices);
    ARRAY_EACH (touch, controls->touches) switch_sample(&touch->state, false);
}

void controls_add_touches(const Controls *controls, const Actions *actions, int seat, Input *input) {
    ARRAY_EACH (touch, controls->touches)
        for (size_t i = 0; touch->state.held && i < MIN_OF(actions->count, MAX_ACTIONS); i++)
            if (!actions->items[i].removed && text_equal(actions->items[i].name, touch->action))
                input->amount[seat][i] = MAX_OF(input->amount[seat][i], touch->amount);
}

void controls_drop_presses(Controls *controls) {
    devices_drop_presses(&controls->devices);
    controls->pointers.wheel = 0;
    ARRAY_EACH (touch, controls->touches) switch_drop_presses(&touch->state);
}

const Bindings *controls_bindings(Controls *controls, const Session *session) {
    const Game *game = play_game(session->play);
    unsigned counts[] = {session->games, play_status(session->play)->loads, session->user->settings_changes};
    if (!game) controls->bindings.count = 0;
    else if (memcmp(counts, controls->bound_for, sizeof counts) != 0)
        bindings_build(&controls->bindings, game_actions(game), session_game_id(session), &session->user->settings);
    memcpy(controls->bound_for, counts, sizeof counts);
    return &controls->bindings;
}

bool controls_use_key(Controls *controls, const Session *session, int code) {
    const Bindings *bindings = controls_bindings(controls, session);
    const Game *game = play_game(session->play);
    int people = game ? game_seats(game).count : 0;
    for (int action = 0; action < bindings->count; action++)
        for (int person = 0; person < people; person++)
            if (bound_has(&bindings->actions[action][layout_for(person, people)], code)) return true;
    return false;
}
