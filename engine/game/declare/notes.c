/* Declarations that load, but may not do what was meant: keys that are taken, and a field that is set again. */
#include <SDL.h>

#include "game/bind/bind.h"
#include "game/declare/clashes.h"
#include "game/declare/declare.h"

static Error *add_note(Clashes *clashes) {
    ARRAY_PUSH(*clashes, (Clash){0});
    return &ARRAY_LAST(*clashes).note;
}

typedef enum { KEY, PAD_BUTTON, MOUSE_BUTTON } Device;
static const char *const DEVICE_NOUNS[] = {"key", "gamepad button", "mouse button"};

/* As scripts/shell/ takes them. P and Pause are not here, as the shell yields those to a game that uses them. */
static const struct {
    Device device;
    const char *names[8], *purpose;
} KEPT[] = {
    {KEY, {"Escape"}, "the menu"},
    {PAD_BUTTON, {"start"}, "the menu"},
    {KEY, {"F1", "F2", "F3"}, "the workshop"},
    {KEY, {"`"}, "the console"},
    {KEY, {"F4", "F5", "F6", "F7", "F8", "F9", "F10"}, "moving in time"},
    {KEY, {"F11"}, "full screen"},
    {KEY, {"F12"}, "turning off a mod that failed"},
};

enum { ALONE = -1 }; /* In place of a player who shares the keyboard. */

typedef struct {
    const char *action, *place;
    Device device;
    const char *name; /* SDL's own spelling, for a key. */
    int player;
    int mod; /* Whose file `place` is in. */
} Binding;
typedef ARRAY(Binding) Bindings;

static void add_bindings(Bindings *all, const Definition *action, const char *field, const TextList *names,
                         Device device, int player) {
    Binding binding = {action->name, definition_place(action, field), device, .player = player};
    ARRAY_EACH (origin, action->origins)
        if (origin->place == binding.place) binding.mod = origin->mod;
    ARRAY_EACH (name, *names) {
        binding.name =
            device == KEY && !text_equal(*name, ISO_KEY) ? SDL_GetScancodeName(SDL_GetScancodeFromName(*name)) : *name;
        ARRAY_PUSH(*all, binding);
    }
}

/* Keys come before shared keys, so that a clash in both is told as the simpler one. */
static Bindings list_bindings(const Game *game) {
    Bindings all = {0};
    for (int player = ALONE; player < (game->code.about.players > 1 ? game->code.about.players : 0); player++) {
        ARRAY_EACH (action, game->code.actions) {
            if (action->removed || action->in_menus) continue;
            const Definition *definition = definition_at(game, KIND_ACTION, (int)(action - game->code.actions.items));
            if (player != ALONE) {
                const char *field = action->has_shared_keys ? "shared_keys" : "keys";
                add_bindings(&all, definition, field, &action->shared_keys[player], KEY, player);
                continue;
            }
            add_bindings(&all, definition, "keys", &action->keys, KEY, ALONE);
            add_bindings(&all, definition, "buttons", &action->buttons, PAD_BUTTON, ALONE);
            add_bindings(&all, definition, "mouse", &action->mouse, MOUSE_BUTTON, ALONE);
        }
    }
    return all;
}

static const char *kept_for(const Binding *binding) {
    for (size_t i = 0; i < COUNT_OF(KEPT); i++)
        for (const char *const *name = KEPT[i].names; *name; name++)
            if (KEPT[i].device == binding->device && text_equal(*name, binding->name)) return KEPT[i].purpose;
    return NULL;
}

static bool collide(const Binding *a, const Binding *b) {
    return a->device == b->device && text_equal(a->name, b->name) && (a->player < 0) == (b->player < 0) &&
           (a->action != b->action || a->player != b->player);
}

static bool is_new(Names *told, const Binding *binding, const char *other) {
    char *key = text_format("%s %d %s %s", binding->action, binding->device, binding->name, other);
    size_t known = told->texts.count;
    names_add(told, key);
    free(key);
    return told->texts.count > known;
}

static void note_shared(Clashes *clashes, Names *told, const Binding *first, const Binding *second) {
    const Binding *later = first->mod > second->mod ? first : second, *other = later == first ? second : first;
    if (!is_new(told, later, other->action)) return;
    char whose[2][32] = {"", ""};
    if (later->player >= 0) {
        snprintf(whose[0], sizeof *whose, "player %d's ", later->player + 1);
        snprintf(whose[1], sizeof *whose, "player %d's ", other->player + 1);
    }
    error_set(add_note(clashes), "%s: %saction '%s' is on the %s '%s', and so is %s'%s' (%s): one press does both",
              later->place, whose[0], later->action, DEVICE_NOUNS[later->device], later->name, whose[1], other->action,
              other->place);
}

static void note_bindings(const Game *game, Clashes *clashes) {
    Bindings all = list_bindings(game);
    Names told = {0};
    ARRAY_EACH (binding, all) {
        const char *purpose = kept_for(binding);
        const Binding *first = all.items;
        while (first < binding && !collide(first, binding)) first++;
        if (purpose && is_new(&told, binding, ""))
            error_set(add_note(clashes), "%s: action '%s' is on the %s '%s', which Rubble keeps for %s; choose another",
                      binding->place, binding->action, DEVICE_NOUNS[binding->device], binding->name, purpose);
        if (!purpose && first < binding) note_shared(clashes, &told, first, binding);
    }
    names_free(&told);
    ARRAY_FREE(all);
}

/* The windows that tell a fixed field from one that follows, and a short side from a long. */
static bool sizes_differ(const Extent *a, const Extent *b) {
    static const Vec2 VIEWS[] = {{100, 100}, {200, 100}};
    for (size_t i = 0; i < COUNT_OF(VIEWS); i++) {
        Vec2 first = extent_in_window(a, VIEWS[i]), second = extent_in_window(b, VIEWS[i]);
        if (first.x != second.x || first.y != second.y) return true;
    }
    return false;
}

/* A mod is meant to overrule the game's field, and a game's backdrop goes with its field. But to lose the game's size
 * or edges by saying nothing of them is a slip. */
static bool is_meant(const FieldCall *call, const FieldCall *last, FieldPart part) {
    return call->mod <= GAME_INDEX && last->mod != call->mod && (last->given & part || part == GIVES_BACKGROUND);
}

static void note_field(const FieldCall *call, const FieldCall *last, Clashes *clashes) {
    const FieldDef *was = &call->def, *now = &last->def;
    const struct {
        FieldPart part;
        const char *name;
        bool differs;
    } parts[] = {
        {GIVES_SIZE, "size", sizes_differ(&was->extent, &now->extent)},
        {GIVES_VIEW, "view", !now->has_view || sizes_differ(&was->view, &now->view)},
        {GIVES_EDGES, "edges", was->edges != now->edges},
        {GIVES_BACKGROUND, "background", was->background != now->background},
    };
    Bytes lost = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (call->given & parts[i].part && parts[i].differs && !is_meant(call, last, parts[i].part))
            bytes_printf(&lost, "%s%s", lost.count ? " and " : "", parts[i].name);
    if (lost.count)
        error_set(add_note(clashes),
                  "%s: this game.field undoes the %s set at %s; the last call replaces all earlier ones, so give it "
                  "all that should stay",
                  last->place, bytes_text(&lost), call->place);
    ARRAY_FREE(lost);
}

void clashes_add_notes(const Game *game, Clashes *clashes) {
    note_bindings(game, clashes);
    ARRAY_EACH (call, game->code.field_calls) note_field(call, &ARRAY_LAST(game->code.field_calls), clashes);
}
