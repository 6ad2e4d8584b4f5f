#include "play/tools/random_input.h"

#include "game/internal.h"

void random_input_next(Input *input, const Game *game, Rng *random) {
    for (int player = 0; player < game->state.players; player++) {
        for (size_t action = 0; action < game->code.actions.count; action++) {
            uint8_t *amount = &input->amount[player][action];
            if (rng_unit(random) < (*amount ? 0.08 : 0.04)) *amount = *amount ? 0 : AMOUNT_FULL;
        }
    }
    double chance = rng_unit(random);
    input->pointer.given = chance < 0.1;
    input->pointer.place.x = rng_between(random, 0, game->state.view_size.x);
    input->pointer.place.y = rng_between(random, 0, game->state.view_size.y);
    input->wheel = (int8_t)((chance > 0.98) - (chance > 0.96 && chance <= 0.98));
}
