#include "window/control_names.h"

#include "base/text.h"

#define NUMBERED_KEY "Key " /* Any other that SDL has no name for. */

static const char *const MOUSE_NAMES[MOUSE_BUTTONS] = {"left", "middle", "right"};

int key_find(const char *name) {
    if (text_alike(name, ISO_KEY)) return SDL_SCANCODE_NONUSBACKSLASH;
    long key = SDL_GetScancodeFromName(name);
    if (SDL_strncasecmp(name, NUMBERED_KEY, strlen(NUMBERED_KEY)) == 0) {
        char *end = NULL;
        key = strtol(name + strlen(NUMBERED_KEY), &end, 10);
        if (*end) return -1;
    }
    return key > SDL_SCANCODE_UNKNOWN && key < SDL_NUM_SCANCODES ? (int)key : -1;
}

const char *key_name(SDL_Scancode key, char buffer[32]) {
    if (key == SDL_SCANCODE_NONUSBACKSLASH) return ISO_KEY;
    const char *name = SDL_GetScancodeName(key);
    if (key == SDL_SCANCODE_UNKNOWN || SDL_GetScancodeFromName(name) == key) return name;
    SDL_snprintf(buffer, 32, NUMBERED_KEY "%d", key);
    return buffer;
}

const char *key_symbol(SDL_Keysym key) {
    static char buffer[32];
    const char *local = SDL_GetKeyName(key.sym ? key.sym : SDL_GetKeyFromScancode(key.scancode));
    return local[0] ? local : key_name(key.scancode, buffer);
}

const char *key_label(SDL_Scancode key) { return key_symbol((SDL_Keysym){.scancode = key}); }

int mouse_button_find(const char *name) {
    for (int i = 0; i < MOUSE_BUTTONS; i++)
        if (text_alike(name, MOUSE_NAMES[i])) return i;
    return -1;
}

const char *mouse_button_name(int button) { return button >= 0 && button < MOUSE_BUTTONS ? MOUSE_NAMES[button] : NULL; }

const char *pad_control_name(int control, char buffer[32]) {
    if (control < FIRST_AXIS) return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)control);
    SDL_GameControllerAxis axis = (SDL_GameControllerAxis)((control - FIRST_AXIS) / 2);
    bool positive = (control - FIRST_AXIS) % 2, trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    SDL_snprintf(buffer, 32, "%s%s", SDL_GameControllerGetStringForAxis(axis), !positive ? "-" : trigger ? "" : "+");
    return buffer;
}

int pad_control_find(const char *name) {
    char buffer[32];
    for (int control = 0; control < PAD_CONTROLS; control++)
        if (text_alike(name, pad_control_name(control, buffer))) return control;
    return -1;
}

typedef enum { XBOX, PLAYSTATION, NINTENDO, MAKES } Make;

/* The type covers other firms' pads for those consoles, and the vendor their own that SDL has no type for. */
static Make make_of(SDL_GameController *pad) {
    enum { SONY_VENDOR = 0x054c, NINTENDO_VENDOR = 0x057e };
    if (!pad) return XBOX;
    SDL_GameControllerType type = SDL_GameControllerGetType(pad);
    Uint16 vendor = SDL_GameControllerGetVendor(pad);
    if (vendor == NINTENDO_VENDOR || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) return NINTENDO;
    bool for_sony =
        type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    return vendor == SONY_VENDOR || for_sony ? PLAYSTATION : XBOX;
}

/* SDL already reports a Nintendo pad's A, B, X and Y by their marks, not their places. */
const char *pad_control_label(int control, SDL_GameController *pad) {
    static const char *const BUTTONS[MAKES][SDL_CONTROLLER_BUTTON_DPAD_UP] = {
        {"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"},
        {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
        {"A", "B", "X", "Y", "Minus", "Home", "Plus", "L-Stick", "R-Stick", "L", "R"}};
    static const char *const TRIGGERS[MAKES][2] = {{"LT", "RT"}, {"L2", "R2"}, {"ZL", "ZR"}};
    static const char *const ARROWS[] = {"Pad Up", "Pad Down", "Pad Left", "Pad Right"};
    static const char *const STICKS[] = {"Stick Left",   "Stick Right",   "Stick Up",   "Stick Down",
                                         "R-Stick Left", "R-Stick Right", "R-Stick Up", "R-Stick Down"};
    int half = control - FIRST_AXIS;
    if (half >= (int)COUNT_OF(STICKS)) return TRIGGERS[make_of(pad)][half / 2 - SDL_CONTROLLER_AXIS_TRIGGERLEFT];
    if (half >= 0) return STICKS[half];
    if (control > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return pad_control_name(control, NULL);
    if (control >= SDL_CONTROLLER_BUTTON_DPAD_UP) return ARROWS[control - SDL_CONTROLLER_BUTTON_DPAD_UP];
    return BUTTONS[make_of(pad)][control];
}
