#include "game/declare/clashes.h"

#include "game/declare/declare.h"

static bool did(const Origin *origin, const char *verb) { return text_equal(origin->verb, verb); }

static bool is_change(const Origin *origin) {
    return did(origin, "set") || did(origin, "patched") || did(origin, "replaced");
}

static bool field_holds(const char *outer, const char *inner) {
    size_t size = strlen(outer);
    return text_starts_with(inner, outer) && (inner[size] == 0 || inner[size] == '.');
}

static bool undoes(const Origin *later, const Origin *earlier) {
    if (did(later, "removed")) return true;
    if (!did(later, earlier->verb)) return false;
    if (!later->field || !earlier->field) return true;
    return field_holds(later->field, earlier->field) || field_holds(earlier->field, later->field);
}

static bool agree(const Origin *a, const Origin *b) {
    return a->value && b->value && text_equal(a->value, b->value) &&
           (!a->field || !b->field || text_equal(a->field, b->field));
}

/* NULL if the change stands, or if its own mod thought better of it. */
static const Origin *winner_over(const Origins *origins, const Origin *change) {
    const Origin *winner = NULL;
    ARRAY_EACH (other, *origins) {
        if (other->mod != change->mod && did(other, "removed") && !did(change, "set")) return other;
        if (other <= change || !undoes(other, change)) continue;
        if (other->mod == change->mod) return NULL;
        winner = other;
    }
    return winner && !agree(winner, change) ? winner : NULL;
}

Clashes clashes_between_mods(const Game *game) {
    Clashes clashes = {0};
    ARRAY_EACH (kind, game->code.kinds)
        ARRAY_EACH (definition, (*kind)->definitions)
            ARRAY_EACH (origin, definition->origins) {
                if (origin->mod <= GAME_INDEX || !is_change(origin)) continue;
                const Origin *winner = winner_over(&definition->origins, origin);
                if (winner && winner->mod > GAME_INDEX)
                    ARRAY_PUSH(clashes, (Clash){(*kind)->name, definition->name, origin, .winner = winner});
            }
    return clashes;
}

Clashes clashes_find(const Game *game) {
    Clashes clashes = clashes_between_mods(game);
    clashes_add_notes(game, &clashes);
    return clashes;
}

static void describe_change(Bytes *text, const Game *game, const Origin *origin, const char *name) {
    const char *verb = did(origin, "removed") ? "removes" : did(origin, "replaced") ? "replaces" : "sets";
    bytes_printf(text, "%s %s ", mod_id(game, origin->mod), verb);
    if (origin->field) bytes_printf(text, "'%s'%s", origin->field, name ? " of " : "");
    bytes_printf(text, "%s", name ? name : origin->field ? "" : "it");
    if (origin->value) bytes_printf(text, " to %s", origin->value);
}

char *clash_describe(const Game *game, const Clash *clash) {
    if (clash->note.text[0]) return text_copy(clash->note.text);
    Bytes text = {0};
    bytes_printf(&text, "%s: ", clash->loser->place);
    describe_change(&text, game, clash->loser, clash->name);
    bytes_printf(&text, ", but ");
    describe_change(&text, game, clash->winner, NULL);
    bytes_printf(&text, " (%s) and wins", clash->winner->place);
    bytes_text(&text);
    return (char *)text.items;
}
