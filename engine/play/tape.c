#include "play/tape.h"

enum {
    HAS_POINTER = 1,
    HAS_AUTOPILOT = 2,
    HAS_VIEW = 4,
    HAS_WHEEL = 8,
    HAS_OWN_POINTER = 16
}; /* And one for each player. */

static void encode(Tape *tape, const Game *game, const Input *input) {
    Bytes *out = &tape->data;
    bool has_view = input->view.x != DEFAULT_VIEW.x || input->view.y != DEFAULT_VIEW.y;
    unsigned flags = input->pointer.given * HAS_POINTER | input->autopilot * HAS_AUTOPILOT | has_view * HAS_VIEW |
                     (input->wheel != 0) * HAS_WHEEL;
    for (int player = 0; player < MAX_PLAYERS; player++)
        flags |= input->own_pointers[player].given * HAS_OWN_POINTER << player;
    bytes_put_u8(out, (uint8_t)flags);
    if (input->pointer.given) bytes_put_point(out, input->pointer.place);
    if (has_view) bytes_put_point(out, input->view);
    if (input->wheel) bytes_put_u8(out, (uint8_t)input->wheel);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (input->own_pointers[player].given) bytes_put_point(out, input->own_pointers[player].place);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        for (size_t action = 0; action < game_actions(game)->count; action++) {
            if (!input->amount[player][action]) continue;
            bytes_put_u8(out, input->amount[player][action]);
            bytes_put_varint(out,
                             (uint64_t)names_add(&tape->actions, game_actions(game)->items[action].name) * MAX_PLAYERS +
                                 player);
        }
    }
    bytes_put_u8(out, 0);
}

/* Without a Game it only checks the bytes. */
static void decode(const Tape *tape, const Game *game, Reader *in, Input *input) {
    uint8_t flags = reader_u8(in);
    *input = (Input){.autopilot = flags & HAS_AUTOPILOT, .view = DEFAULT_VIEW};
    if (flags & HAS_POINTER) input->pointer = (Pointer){reader_point(in), true};
    if (flags & HAS_VIEW) input->view = reader_point(in);
    if (flags & HAS_WHEEL) input->wheel = (int8_t)reader_u8(in);
    for (int player = 0; player < MAX_PLAYERS; player++)
        if (flags & HAS_OWN_POINTER << player) input->own_pointers[player] = (Pointer){reader_point(in), true};
    for (uint8_t amount; (amount = reader_u8(in));) {
        uint64_t held = reader_below(in, tape->actions.texts.count * MAX_PLAYERS);
        int action = game ? game_find(game, KIND_ACTION, names_text(&tape->actions, (NameId)(held / MAX_PLAYERS))) : -1;
        if (action >= 0) input->amount[held % MAX_PLAYERS][action] = amount;
    }
}

void tape_append(Tape *tape, const Game *game, const Input *input) {
    size_t start = tape->data.count;
    encode(tape, game, input);
    size_t size = tape->data.count - start;
    tape->last_tick++;
    bool repeats = tape->entries.count && start - ARRAY_LAST(tape->entries).offset == size &&
                   memcmp(tape->data.items + start - size, tape->data.items + start, size) == 0;
    if (repeats) tape->data.count = start;
    else ARRAY_PUSH(tape->entries, (TapeEntry){tape->last_tick, start});
}

static size_t entries_up_to(const Tape *tape, uint64_t tick) {
    size_t low = 0, high = tape->entries.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (tape->entries.items[middle].tick <= tick) low = middle + 1;
        else high = middle;
    }
    return low;
}

void tape_read(const Tape *tape, const Game *game, uint64_t tick, Input *input) {
    size_t count = entries_up_to(tape, tick);
    *input = (Input){.view = DEFAULT_VIEW};
    if (!count) return;
    size_t offset = tape->entries.items[count - 1].offset;
    Reader in = reader_of(tape->data.items + offset, tape->data.count - offset);
    decode(tape, game, &in, input);
}

void tape_cut(Tape *tape, uint64_t last_tick) {
    size_t kept = entries_up_to(tape, last_tick);
    if (kept < tape->entries.count) tape->data.count = tape->entries.items[kept].offset;
    tape->entries.count = kept;
    tape->last_tick = last_tick;
}

Tape tape_copy(const Tape *tape) {
    Tape copy = {.last_tick = tape->last_tick};
    ARRAY_EACH (name, tape->actions.texts) names_add(&copy.actions, *name);
    ARRAY_COPY(copy.entries, tape->entries);
    ARRAY_COPY(copy.data, tape->data);
    return copy;
}

void tape_free(Tape *tape) {
    names_free(&tape->actions);
    ARRAY_FREE(tape->entries);
    ARRAY_FREE(tape->data);
}

void tape_save(const Tape *tape, Bytes *out) {
    bytes_put_varint(out, tape->last_tick);
    bytes_put_varint(out, tape->actions.texts.count);
    ARRAY_EACH (name, tape->actions.texts) bytes_put_string(out, *name);
    bytes_put_block(out, tape->data.items, tape->data.count);
    uint64_t tick = 0;
    ARRAY_EACH (entry, tape->entries) {
        bytes_put_varint(out, entry->tick - tick);
        tick = entry->tick;
    }
}

bool tape_restore(Tape *tape, Reader *in) {
    tape->last_tick = reader_below(in, LAST_TICK);
    for (size_t count = reader_count(in); count > 0; count--) names_add(&tape->actions, reader_string(in));
    Reader data = reader_block(in);
    bytes_put(&tape->data, data.next, data.left);
    for (uint64_t tick = 0; data.left && !data.failed && !in->failed;) {
        tick += reader_below(in, tape->last_tick - tick + 1);
        ARRAY_PUSH(tape->entries, (TapeEntry){tick, tape->data.count - data.left});
        Input ignored;
        decode(tape, NULL, &data, &ignored);
    }
    return !data.failed && !in->failed;
}
