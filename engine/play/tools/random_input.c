#include "play/tools/random_input.h"

#include "game/internal.h"

void random_input_next(Input *input, const Game *game, Rng *random) {
    for (int player = 0; player < game->state.players; player++) {
        for (size_t action = 0; action < game->code.actions.count; action++) {
            uint8_t *amount = &input->amount[player][action];
            if (rng_unit(random) < (*amount ? 0.08 : 0.04)) *amount = *amount ? 0 : AMOUNT_FULL;
        }
    }
    input->has_pointer = rng_unit(random) < 0.1;
    Vec2 size = world_field(game->state.world).size;
    input->pointer.x = rng_between(random, 0, size.x);
    input->pointer.y = rng_between(random, 0, size.y);
}
