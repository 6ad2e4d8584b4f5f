#include "window/pointers.h"

#define STICK_SPEED 1.3 /* At full tilt, in heights of the view a second. */
enum { RIGHT_STICK = FIRST_AXIS + 2 * SDL_CONTROLLER_AXIS_RIGHTX, STICK_CONTROLS = 4 };

static bool right_stick_is_bound(const Bindings *bindings) {
    for (int action = 0; action < bindings->count; action++)
        for (int control = RIGHT_STICK; control < RIGHT_STICK + STICK_CONTROLS; control++)
            if (bound_has(&bindings->actions[action][LAYOUT_PAD], control)) return true;
    return false;
}

/* Squared, for fine aim near the middle. */
static Vec2 step_of(const Pad *pad, Vec2 view) {
    const uint8_t *amounts = pad->amounts + RIGHT_STICK;
    Vec2 tilt = vec2_scale((Vec2){amounts[1] - amounts[0], amounts[3] - amounts[2]}, 1.0 / AMOUNT_FULL);
    Vec2 step = vec2_scale(tilt, MIN_OF(vec2_length(tilt), 1) * STICK_SPEED * TICK_SECONDS);
    return (Vec2){step.x * view.y / view.x, step.y};
}

void pointers_steer(Pointers *pointers, const Bindings *bindings, const Devices *devices, const Seats *seats, Vec2 view,
                    Input *input) {
    if (right_stick_is_bound(bindings)) return;
    for (int pad = 0; pad < devices->seats; pad++) {
        int person = devices_pad_player(devices, pad, seats->count);
        Vec2 step = step_of(&devices->pads[pad], view);
        if (person < 0 || person >= seats->count || (step.x == 0 && step.y == 0)) continue;
        Pointer *pointer = &pointers->pads[seats->of[person]];
        Vec2 place = vec2_add(pointer->given ? pointer->place : (Vec2){0.5, 0.5}, step);
        *pointer = (Pointer){{clamp(place.x, 0, 1), clamp(place.y, 0, 1)}, true};
        input->own_pointers[seats->of[person]] =
            (Pointer){{pointer->place.x * view.x, pointer->place.y * view.y}, true};
    }
}

void pointers_take_wheel(Pointers *pointers, Input *input) {
    input->wheel = (int8_t)clamp(pointers->wheel, -INT8_MAX, INT8_MAX);
    pointers->wheel = 0;
}
