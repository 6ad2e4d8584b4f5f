#include "window/devices.h"

#include "base/memory.h"

#define DEAD_ZONE 0.25
#define FULL_TILT 0.9 /* Worn sticks, and any stick on a diagonal, never reach 1. */
#define MENU_PUSH 0.6
#define MENU_RELEASE 0.35
enum { MOST_PRESSES = 2 };

Switch *switch_press(Switch *pressed) {
    pressed->presses = MIN_OF(pressed->presses + 1, MOST_PRESSES);
    pressed->swallowed = false;
    return pressed;
}

void switch_swallow(Switch *pressed) { *pressed = (Switch){.swallowed = true}; }

void switch_drop_presses(Switch *idle) {
    idle->presses = 0;
    idle->unheard = true;
}

/* Two presses in a row get a tick of release between them. */
bool switch_sample(Switch *sampled, bool down) {
    down |= sampled->forced;
    sampled->held |= sampled->unheard;
    sampled->unheard = false;
    if (!sampled->presses) sampled->held = down && !sampled->swallowed;
    else if ((sampled->held = !sampled->held)) sampled->presses--;
    if (!down) sampled->swallowed = false;
    return sampled->held;
}

void devices_start_pads(void) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); /* The editor may have the focus. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);                  /* Without it there are simply no pads. */
}

void devices_close(Devices *devices) {
    for (int i = 0; i < devices->seats; i++)
        if (devices->pads[i].controller) SDL_GameControllerClose(devices->pads[i].controller);
    *devices = (Devices){0};
}

static int find_pad(const Devices *devices, SDL_JoystickID id) {
    for (int i = 0; i < devices->seats; i++)
        if (devices->pads[i].controller && devices->pads[i].id == id) return i;
    return -1;
}

static DeviceNews plug(Devices *devices, int device) {
    int seat = 0;
    while (seat < MAX_PADS && devices->pads[seat].controller) seat++;
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    SDL_GameController *controller =
        seat < MAX_PADS && find_pad(devices, id) < 0 ? SDL_GameControllerOpen(device) : NULL;
    if (!controller) return (DeviceNews){0};
    devices->pads[seat] = (Pad){.controller = controller, .id = id};
    devices->seats = MAX_OF(devices->seats, seat + 1);
    devices->latest_pad = id;
    return (DeviceNews){.change = PAD_PLUGGED, .pad = seat};
}

static DeviceNews unplug(Devices *devices, SDL_JoystickID id) {
    int seat = find_pad(devices, id);
    if (seat < 0) return (DeviceNews){0};
    SDL_GameControllerClose(devices->pads[seat].controller);
    devices->pads[seat] = (Pad){0};
    devices->pad_used_last = false;
    return (DeviceNews){.change = PAD_UNPLUGGED, .pad = seat};
}

static DeviceNews move_control(Devices *devices, int seat, int control, bool down) {
    if (seat < 0 || control >= PAD_CONTROLS) return (DeviceNews){0};
    devices->pad_used_last |= down;
    if (down) devices->latest_pad = devices->pads[seat].id;
    Switch *pressed = down ? switch_press(&devices->pads[seat].switches[control]) : NULL;
    return (DeviceNews){down ? PAD_PRESSED : PAD_RELEASED, seat, control, pressed};
}

static double tilt(int control, Sint16 value) { return value / ((control - FIRST_AXIS) % 2 ? 32767.0 : -32768.0); }

static DeviceNews move_axis(Devices *devices, const SDL_ControllerAxisEvent *event) {
    int seat = find_pad(devices, event->which);
    DeviceNews news = {0};
    for (int half = 0; seat >= 0 && event->axis < SDL_CONTROLLER_AXIS_MAX && half < 2; half++) {
        int control = FIRST_AXIS + 2 * event->axis + half;
        Pad *pad = &devices->pads[seat];
        bool pushed = tilt(control, event->value) > (pad->pushed[control] ? MENU_RELEASE : MENU_PUSH);
        if (pushed == pad->pushed[control]) continue;
        pad->pushed[control] = pushed;
        if (news.change != PAD_PRESSED) news = move_control(devices, seat, control, pushed);
        if (pushed) pad->switches[control].held = false; /* It was already past the dead zone: that is one press. */
    }
    return news;
}

DeviceNews devices_handle(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        devices->pad_used_last = false;
        if (event->key.repeat || event->key.keysym.scancode >= SDL_NUM_SCANCODES) break;
        return (DeviceNews){.pressed = switch_press(&devices->keys[event->key.keysym.scancode])};
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button < 1 || event->button.button > MOUSE_BUTTONS) break;
        return (DeviceNews){.pressed = switch_press(&devices->mouse[event->button.button - 1])};
    case SDL_CONTROLLERDEVICEADDED: return plug(devices, event->cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return unplug(devices, event->cdevice.which);
    case SDL_CONTROLLERAXISMOTION: return move_axis(devices, &event->caxis);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return move_control(devices, find_pad(devices, event->cbutton.which), event->cbutton.button,
                            event->cbutton.state == SDL_PRESSED);
    default: break;
    }
    return (DeviceNews){0};
}

static double control_amount(SDL_GameController *controller, int control) {
    if (control < FIRST_AXIS) return SDL_GameControllerGetButton(controller, (SDL_GameControllerButton)control);
    Sint16 value = SDL_GameControllerGetAxis(controller, (SDL_GameControllerAxis)((control - FIRST_AXIS) / 2));
    return clamp((tilt(control, value) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 0, 1);
}

static void sample_pad(Pad *pad) {
    for (int control = 0; control < PAD_CONTROLS; control++) {
        uint8_t amount = (uint8_t)ceil(control_amount(pad->controller, control) * AMOUNT_FULL);
        bool held = switch_sample(&pad->switches[control], amount > 0);
        pad->amounts[control] = !held ? 0 : amount ? amount : AMOUNT_FULL;
    }
}

void devices_sample(Devices *devices) {
    int key_count = 0;
    const Uint8 *keys = SDL_GetKeyboardState(&key_count);
    for (int key = 0; key < MIN_OF(key_count, SDL_NUM_SCANCODES); key++) switch_sample(&devices->keys[key], keys[key]);
    Uint32 buttons = SDL_GetMouseState(NULL, NULL);
    for (int i = 0; i < MOUSE_BUTTONS; i++) switch_sample(&devices->mouse[i], buttons & SDL_BUTTON(i + 1));
    for (int i = 0; i < devices->seats; i++)
        if (devices->pads[i].controller) sample_pad(&devices->pads[i]);
}

static void drop_presses(Switch *switches, int count) {
    for (int i = 0; i < count; i++) switch_drop_presses(&switches[i]);
}

void devices_drop_presses(Devices *devices) {
    drop_presses(devices->keys, SDL_NUM_SCANCODES);
    drop_presses(devices->mouse, MOUSE_BUTTONS);
    for (int i = 0; i < devices->seats; i++) drop_presses(devices->pads[i].switches, PAD_CONTROLS);
}

void devices_reseat(Devices *devices) {
    int seats = 0;
    for (int i = 0; i < devices->seats; i++) {
        Pad pad = devices->pads[i];
        devices->pads[i] = (Pad){0};
        if (pad.controller) devices->pads[seats++] = pad;
    }
    devices->seats = seats;
}

int devices_pad_player(const Devices *devices, int pad, int players) {
    if (players <= 1) return 0;
    int player = pad + MAX_OF(players - devices->seats, 0);
    return player < players ? player : -1;
}

int devices_pad_count(const Devices *devices) {
    int count = 0;
    for (int i = 0; i < devices->seats; i++) count += devices->pads[i].controller != NULL;
    return count;
}

SDL_GameController *devices_latest_pad(const Devices *devices) {
    int seat = find_pad(devices, devices->latest_pad);
    for (int i = 0; seat < 0 && i < devices->seats; i++)
        if (devices->pads[i].controller) seat = i;
    return seat < 0 ? NULL : devices->pads[seat].controller;
}
