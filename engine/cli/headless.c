#include "cli/headless.h"

#include <inttypes.h>

#include "game/inspect.h"

static void warn(void *context, const char *message) {
    (void)context;
    error_report("%s", message);
}

PlaySetup headless_setup(const Options *options) {
    return (PlaySetup){.places = options->places, .print = print_to_stdout, .warn = warn};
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
    ARRAY_EACH (type, game_kind(game, "entity")->definitions) {
        int count = inspect_count(game, type->name);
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
    const Outcome *outcome = game_outcome(game);
    bytes_printf(json, "{\"tick\":%" PRIu64 ",\"hash\":\"%016" PRIx64 "\",\"entities\":{", play_status(play)->tick,
                 hash);
    put_entity_counts(game, json);
    bytes_printf(json, "},\"over\":%s,\"scores\":[", outcome->over ? "true" : "false");
    for (int i = 0; i < outcome->score_count; i++) bytes_printf(json, "%s%.17g", i ? "," : "", outcome->scores[i]);
    bytes_printf(json, "],\"summary\":");
    bytes_put_json(json, outcome->summary);
    if (outcome->title[0]) {
        bytes_printf(json, ",\"title\":");
        bytes_put_json(json, outcome->title);
    }
    if (outcome->winner) bytes_printf(json, ",\"winner\":%d", outcome->winner);
    bytes_printf(json, "%s}", outcome->unranked ? ",\"ranked\":false" : "");
    return true;
}
