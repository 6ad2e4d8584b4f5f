/* How the game stands, as Status in page/engine/types.ts. */
#include "cli/commands.h"
#include "cli/web/page.h"
#include "window/window.h"

static const char *truth(bool value) { return value ? "true" : "false"; }

/* With a comma, unless it is the first thing in its list or object. */
static void begin(Bytes *json, const char *text) {
    uint8_t last = json->items[json->count - 1];
    bytes_printf(json, "%s%s", last == '[' || last == '{' ? "" : ",", text);
}

static void put_text(Bytes *json, const char *field, const char *text) {
    begin(json, "");
    if (field) bytes_printf(json, "\"%s\":", field);
    bytes_put_json(json, text);
}

static void put_list(Bytes *json, const char *field, const TextList *list) {
    bytes_printf(json, ",\"%s\":[", field);
    ARRAY_EACH (text, *list) put_text(json, NULL, *text);
    bytes_put_u8(json, ']');
}

static void put_mods(Bytes *json, const ModSet *set) {
    for (size_t i = 0; i < set->mods.count; i++) {
        const Mod *mod = set->mods.items[i];
        begin(json, "{");
        put_text(json, "id", mod->manifest.id);
        put_text(json, "name", mod->manifest.name);
        put_text(json, "kind", i == LIBRARY_INDEX ? "library" : i == GAME_INDEX ? "game" : "mod");
        put_text(json, "path", mod->location);
        bytes_put_u8(json, '}');
    }
}

static void put_actions(Bytes *json, const Actions *actions) {
    ARRAY_EACH (action, *actions) {
        if (action->removed || action->in_menus) continue;
        begin(json, "{");
        put_text(json, "name", action->name);
        put_text(json, "label", action->label ? action->label : action->name);
        put_list(json, "keys", &action->keys);
        put_list(json, "pad", &action->buttons);
        put_list(json, "mouse", &action->mouse);
        bytes_put_u8(json, '}');
    }
}

static void put_problem(Bytes *json, const char *text, bool is_warning) {
    ErrorParts parts = error_parts(text);
    begin(json, "{");
    put_text(json, "file", parts.file);
    put_text(json, "message", parts.cause);
    bytes_printf(json, ",\"line\":%d,\"isWarning\":%s}", parts.line, truth(is_warning));
}

/* Its sentence may name the mod before it comes to the place. */
static const char *from_place(const ModProblem *problem) {
    char *folder = text_format(" %s/", problem->mod);
    const char *place = strstr(problem->text, folder);
    free(folder);
    return place && error_parts(place + 1).file[0] ? place + 1 : problem->text;
}

static void put_problems(Bytes *json, Play *play) {
    const PlayStatus *status = play_status(play);
    const VmFailure *broken = play_broken_files(play);
    if (status->failed) put_problem(json, status->failure.error.text, false);
    if (broken && !(status->failed && text_equal(broken->error.text, status->failure.error.text)))
        put_problem(json, broken->error.text, false);
    ARRAY_EACH (problem, status->problems) put_problem(json, from_place(problem), false);
    if (play_game(play) && !broken)
        ARRAY_EACH (warning, *game_warnings(play_game(play))) put_problem(json, *warning, true);
}

static uint64_t hash_text(const char *text) { return hash_bytes(text, strlen(text)); }

static bool is_in_menu(Play *play) { return play_game(play) && game_is_in_menu(play_game(play)); }

static uint64_t fingerprint(const Window *window) {
    Play *play = window->session->play;
    const PlayStatus *status = play_status(play);
    uint64_t marks[] = {window->session->games,
                        window->wishes.listening,
                        window->wishes.paused,
                        window->wishes.typing,
                        is_in_menu(play),
                        status->loads,
                        play_status(window->session->own)->reloads,
                        status->problems.count,
                        status->failed ? hash_text(status->failure.error.text) : 0,
                        play_broken_files(play) ? hash_text(play_broken_files(play)->error.text) : 0,
                        play_game(play) ? game_warnings(play_game(play))->count : 0};
    return hash_bytes(marks, sizeof marks);
}

const char *page_status(void) {
    static const char *const MODES[] = {"title", "game", "replay"};
    static Bytes json;
    static uint64_t told;
    const Window *window = command_window();
    uint64_t now = fingerprint(window);
    if (now == told) return NULL;
    told = now;
    const Session *session = window->session;
    const Game *game = play_game(session->play);
    json.count = 0;
    bytes_printf(&json, "{\"mode\":\"%s\",\"listening\":%s,\"paused\":%s,\"wantsText\":%s,\"reloads\":%u,\"mods\":[",
                 MODES[session->mode], truth(window->wishes.listening), truth(window->wishes.paused),
                 truth(window->wishes.typing), play_status(session->own)->reloads);
    if (game) put_mods(&json, game_mods(game));
    bytes_printf(&json, "],\"inMenu\":%s,\"actions\":[", truth(is_in_menu(session->play)));
    if (game) put_actions(&json, game_actions(game));
    bytes_printf(&json, "],\"problems\":[");
    put_problems(&json, session->play);
    bytes_printf(&json, "]}");
    return bytes_text(&json);
}

double page_tick(void) { return (double)play_status(command_window()->session->play)->tick; }
