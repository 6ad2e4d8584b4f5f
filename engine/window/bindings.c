#include "window/bindings.h"

#define MOUSE_PREFIX "Mouse "

const char *const LAYOUT_NAMES[LAYOUTS + 1] = {"pad", "keys", "player1", "player2", "player3", "player4"};

char *binding_key(const char *game, const char *action, int layout) {
    return text_format("%s.%s.%s", LAYOUT_NAMES[layout], game, action);
}

static int mouse_code(const char *button) {
    return mouse_button_find(button) < 0 ? -1 : FIRST_MOUSE_CODE + mouse_button_find(button);
}

int binding_code(int layout, const char *name) {
    if (layout == LAYOUT_PAD) return pad_control_find(name);
    if (SDL_strncasecmp(name, MOUSE_PREFIX, strlen(MOUSE_PREFIX)) == 0) return mouse_code(name + strlen(MOUSE_PREFIX));
    return key_find(name);
}

const char *binding_name(int layout, int code, char buffer[32]) {
    if (layout == LAYOUT_PAD) return pad_control_name(code, buffer);
    if (code < FIRST_MOUSE_CODE) return key_name((SDL_Scancode)code, buffer);
    SDL_snprintf(buffer, 32, MOUSE_PREFIX "%s", mouse_button_name(code - FIRST_MOUSE_CODE));
    return buffer;
}

const char *binding_label(int layout, int code, SDL_GameController *pad) {
    static const char *const CLICKS[MOUSE_BUTTONS] = {"Left Click", "Middle Click", "Right Click"};
    if (layout == LAYOUT_PAD) return pad_control_label(code, pad);
    return code < FIRST_MOUSE_CODE ? key_label((SDL_Scancode)code) : CLICKS[code - FIRST_MOUSE_CODE];
}

bool bound_has(const Bound *bound, int code) {
    for (int i = 0; i < bound->count; i++)
        if (bound->codes[i] == code) return true;
    return false;
}

static void add_code(Bound *bound, int code) {
    if (code >= 0 && bound->count < MOST_BOUND) bound->codes[bound->count++] = (int16_t)code;
}

static Bound bound_to(const TextList *names, int layout) {
    Bound bound = {0};
    ARRAY_EACH (name, *names) add_code(&bound, binding_code(layout, *name));
    return bound;
}

static Bound declared(const Action *action, int layout) {
    if (layout == LAYOUT_PAD) return bound_to(&action->buttons, layout);
    bool first_player = layout <= LAYOUT_SHARED, shares = false;
    for (int player = 0; player < MAX_PLAYERS; player++) shares |= action->shared_keys[player].count > 0;
    Bound bound = {0};
    if (layout >= LAYOUT_SHARED && shares) bound = bound_to(&action->shared_keys[layout - LAYOUT_SHARED], layout);
    else if (first_player) bound = bound_to(&action->keys, layout);
    if (first_player)
        ARRAY_EACH (button, action->mouse) add_code(&bound, mouse_code(*button));
    return bound;
}

/* A line that names nothing we know is a slip, and must not leave the action without its keys. */
static bool read_chosen(const UserFile *settings, const UserLine *line, int layout, Bound *bound) {
    *bound = bound_to(&line->values, layout);
    ARRAY_EACH (name, line->values) {
        if (binding_code(layout, *name) >= 0) continue;
        char *problem = text_format("there is no %s called '%s'", layout == LAYOUT_PAD ? "button" : "key", *name);
        user_file_complain(settings, line, problem);
        free(problem);
    }
    return bound->count || !line->values.count;
}

void bindings_build(Bindings *bindings, const Actions *actions, const char *game, const UserFile *settings) {
    *bindings = (Bindings){.count = (int)MIN_OF(actions->count, MAX_ACTIONS)};
    for (int i = 0; i < bindings->count; i++) {
        for (int layout = 0; layout < LAYOUTS && !actions->items[i].removed; layout++) {
            char *key = binding_key(game, actions->items[i].name, layout);
            const UserLine *line = user_file_find(settings, key);
            Bound *bound = &bindings->actions[i][layout];
            if (!line || !read_chosen(settings, line, layout, bound)) *bound = declared(&actions->items[i], layout);
            free(key);
        }
    }
}

static bool any_held(const Bound *bound, const Devices *devices) {
    for (int i = 0; i < bound->count; i++) {
        int code = bound->codes[i];
        if (code < FIRST_MOUSE_CODE ? devices->keys[code].held : devices->mouse[code - FIRST_MOUSE_CODE].held)
            return true;
    }
    return false;
}

void bindings_fill_input(const Bindings *bindings, const Devices *devices, const Seats *seats, Input *input) {
    int players = seats->count;
    for (int action = 0; action < bindings->count; action++) {
        const Bound *layouts = bindings->actions[action];
        for (int player = 0; player < players; player++)
            input->amount[seats->of[player]][action] =
                any_held(&layouts[layout_for(player, players)], devices) ? AMOUNT_FULL : 0;
        for (int pad = 0; pad < devices->seats; pad++) {
            int player = devices_pad_player(devices, pad, players);
            for (int i = 0; player >= 0 && player < players && i < layouts[LAYOUT_PAD].count; i++) {
                uint8_t *amount = &input->amount[seats->of[player]][action];
                *amount = MAX_OF(*amount, devices->pads[pad].amounts[layouts[LAYOUT_PAD].codes[i]]);
            }
        }
    }
}

static SDL_GameController *pad_in_hand(const Devices *devices, int player, int players) {
    if (players <= 1) return devices->pad_used_last ? devices_latest_pad(devices) : NULL;
    for (int pad = 0; pad < devices->seats; pad++)
        if (devices_pad_player(devices, pad, players) == player) return devices->pads[pad].controller;
    return NULL;
}

const char *bindings_prompt(const Bindings *bindings, const Devices *devices, int action, int seat,
                            const Seats *seats) {
    int player = 0, players = seats->count;
    while (player < players && seats->of[player] != seat) player++;
    if (players <= 1) player = 0;
    if (action >= bindings->count || player >= MAX_PLAYERS) return "?";
    const Bound *layouts = bindings->actions[action];
    int layout = layout_for(player, players);
    SDL_GameController *pad = pad_in_hand(devices, player, players);
    if (layouts[LAYOUT_PAD].count && (pad || !layouts[layout].count)) layout = LAYOUT_PAD;
    if (!layouts[layout].count) return "?";
    return binding_label(layout, layouts[layout].codes[0], pad ? pad : devices_latest_pad(devices));
}
