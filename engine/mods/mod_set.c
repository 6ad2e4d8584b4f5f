#include "mods/build.h"

typedef struct {
    ModSet set;
    size_t references;
} OwnedSet;

ModSet *mod_set_create(void) {
    OwnedSet *owned = NEW(OwnedSet);
    return mod_set_retain(&owned->set);
}

ModSet *mod_set_retain(ModSet *set) {
    ((OwnedSet *)set)->references++;
    return set;
}

void mod_set_release(ModSet *set) {
    OwnedSet *owned = (OwnedSet *)set;
    if (!owned || --owned->references) return;
    ARRAY_EACH (mod, set->mods) mod_release(*mod);
    ARRAY_EACH (problem, set->problems) {
        free(problem->mod);
        free(problem->text);
    }
    ARRAY_FREE(set->mods);
    ARRAY_FREE(set->problems);
    text_list_free(&set->places);
    free(owned);
}

int mod_set_index(const ModSet *set, const char *id) {
    for (size_t i = 0; i < set->mods.count; i++)
        if (text_equal(set->mods.items[i]->manifest.id, id)) return (int)i;
    return -1;
}

static void mark_dependencies(const ModSet *set, int mod, bool *marked) {
    if (mod < 0 || marked[mod]) return;
    marked[mod] = true;
    const Manifest *manifest = &set->mods.items[mod]->manifest;
    if (mod > GAME_INDEX && manifest->needs_game) mark_dependencies(set, GAME_INDEX, marked);
    ARRAY_EACH (need, manifest->depends) mark_dependencies(set, mod_set_index(set, need->id), marked);
    ARRAY_EACH (wish, manifest->optional) mark_dependencies(set, mod_set_index(set, wish->id), marked);
}

bool mod_set_depends(const ModSet *set, int mod, int on) {
    if (on == LIBRARY_INDEX || on == mod) return true;
    bool marked[MOD_SET_MAX] = {0};
    mark_dependencies(set, mod, marked);
    return on > 0 && marked[on];
}

void mod_set_warn(const ModSet *set, void (*warn)(void *context, const char *message), void *context) {
    enum { MOST_FOR_A_MOD = 20 };
    ARRAY_EACH (mod, set->mods)
        for (size_t i = 0; warn && i < MIN_OF((*mod)->warnings.count, MOST_FOR_A_MOD); i++)
            warn(context, (*mod)->warnings.items[i]);
}

static bool needs_left_out(const Mod *mod, const ModSet *rest) {
    ARRAY_EACH (need, mod->manifest.depends)
        ARRAY_EACH (problem, rest->problems)
            if (text_equal(need->id, problem->mod)) return true;
    return false;
}

ModSet *mod_set_without(const ModSet *set, const char *id, const char *reason) {
    ModSet *rest = mod_set_create();
    ARRAY_PUSH(rest->problems, (ModProblem){text_copy(id), text_copy(reason)});
    ARRAY_EACH (mod, set->mods) {
        const char *own = (*mod)->manifest.id;
        if (text_equal(own, id)) continue;
        if (!needs_left_out(*mod, rest)) {
            ARRAY_PUSH(rest->mods, mod_retain(*mod));
            continue;
        }
        char *text = text_format("%s is left out, because it needs %s, which failed to load.", own, id);
        ARRAY_PUSH(rest->problems, (ModProblem){text_copy(own), text});
    }
    return rest;
}
