#include "cli/headless.h"

#include <inttypes.h>

void print_to_stdout(void *context, const char *line, size_t size) {
    (void)context;
    fwrite(line, 1, size, stdout);
    putchar('\n');
    fflush(stdout);
}

static void warn(void *context, const char *message) {
    (void)context;
    error_report("%s", message);
}

PlaySetup headless_setup(const Options *options) {
    return (PlaySetup){.places = options->places, .host = {.print = print_to_stdout, .warn = warn, .unseen = true}};
}

NewGame headless_game(const Options *options) {
    return (NewGame){.mods = &options->operands,
                     .settings = &options->settings,
                     .seed = options->has_seed ? options->seed : 1,
                     .players = options->has_players ? (int)options->players : 1,
                     .view = DEFAULT_VIEW};
}

static void put_entity_counts(const Game *game, Bytes *json) {
    const char *comma = "";
    ARRAY_EACH (type, game->types) {
        int count = 0;
        for (Slot slot = 0; !type->removed && slot < game->bodies->count; slot++)
            count += game->bodies->flags[slot] & BODY_ALIVE && game->bodies->type[slot] == type->body.type;
        if (!count) continue;
        bytes_printf(json, "%s", comma);
        bytes_put_json(json, type->name);
        bytes_printf(json, ":%d", count);
        comma = ",";
    }
}

bool headless_json(Play *play, Bytes *json) {
    uint64_t hash;
    if (!play_hash(play, &hash)) return false;
    const Game *game = play_game(play);
    bytes_printf(json, "{\"tick\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\",\"entities\":{", game->tick, hash);
    put_entity_counts(game, json);
    bytes_printf(json, "},\"over\":%s,\"scores\":[", game->outcome.over ? "true" : "false");
    for (int i = 0; i < game->outcome.score_count; i++)
        bytes_printf(json, "%s%.17g", i ? "," : "", game->outcome.scores[i]);
    bytes_printf(json, "],\"summary\":");
    bytes_put_json(json, game->outcome.summary);
    bytes_put_u8(json, '}');
    return true;
}
