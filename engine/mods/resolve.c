/* Decides which of the candidates load, and in what order. */
#include <stdarg.h>
#include <stdio.h>

#include "mods/build.h"
#include "mods/candidates.h"
#include "mods/version.h"
#include "os/files.h"

static Candidate *by_id(const Candidates *candidates, const char *id) {
    int index = mod_candidates_find(candidates, id);
    return index < 0 ? NULL : &candidates->all.items[index];
}

static const Manifest *manifest_of(const Candidate *candidate) { return &candidate->mod->manifest; }

/* Leaves it out, at the line of `owner`'s manifest that makes the requirement. Always true. */
PRINTF_LIKE(4)
static bool reject(Candidate *candidate, const Candidate *owner, const Requirement *why, const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    candidate->problem = text_format("%s/mod.lua:%d: %s", owner->id, why->line, cause.text);
    return true;
}

static void clear_visits(const Candidates *candidates) {
    ARRAY_EACH (candidate, candidates->all) candidate->visited = false;
}

typedef ARRAY(Candidate *) Trail;

/* Follows `depends`, and `optional` too if asked. On success the trail runs backward from `to`, without `from`. */
static bool reaches(const Candidates *candidates, Candidate *from, const Candidate *to, bool optional, Trail *trail) {
    if (from->visited || !from->mod) return false;
    from->visited = true;
    const Requirements *lists[] = {&manifest_of(from)->depends, &manifest_of(from)->optional};
    for (int i = 0; i <= optional; i++) {
        ARRAY_EACH (need, *lists[i]) {
            Candidate *next = by_id(candidates, need->id);
            if (!next || (optional && !next->rank)) continue;
            if (next != to && !reaches(candidates, next, to, optional, trail)) continue;
            if (trail) ARRAY_PUSH(*trail, next);
            return true;
        }
    }
    return false;
}

static void check_cycle(const Candidates *candidates, Candidate *candidate) {
    Trail trail = {0};
    clear_visits(candidates);
    if (!reaches(candidates, candidate, candidate, false, &trail)) return;
    /* Every member shows the circle from the same mod, so that it is plainly one problem. */
    size_t first = 0, count = trail.count;
    for (size_t i = 1; i < count; i++)
        if (strcmp(trail.items[i]->id, trail.items[first]->id) < 0) first = i;
    Bytes circle = {0};
    for (size_t i = 0; i <= count; i++)
        bytes_printf(&circle, "%s%s", i ? " → " : "", trail.items[(first + count - i) % count]->id);
    ARRAY_EACH (need, manifest_of(candidate)->depends)
        if (!candidate->problem && text_equal(need->id, ARRAY_LAST(trail)->id))
            reject(candidate, candidate, need, "%s is in a cycle of dependencies: %s", candidate->id,
                   bytes_text(&circle));
    ARRAY_FREE(circle);
    ARRAY_FREE(trail);
}

static bool lies_beside(const Mod *mod, const char *id) {
    char *path = text_format("%s/../%s/init.lua", mod->location, id);
    bool found = path_kind(path) == PATH_FILE;
    free(path);
    return found;
}

static bool rejected_for_need(Candidates *candidates, Candidate *candidate, const Requirement *need) {
    const Candidate *other = by_id(candidates, need->id);
    const char *id = candidate->id;
    if (!other && lies_beside(candidate->mod, need->id))
        return reject(candidate, candidate, need,
                      "%s needs '%s', which is not installed; name the folder beside it too, or install that", id,
                      need->text);
    if (!other) {
        Suggestion nearest = {.wrong = need->id};
        ARRAY_EACH (known, candidates->all)
            if (known != candidate && known->mod) suggestion_offer(&nearest, known->id);
        mod_suggest(&candidates->finder, &nearest);
        return reject(candidate, candidate, need, "%s needs '%s', which is not installed%s", id, need->text,
                      text_equal(nearest.best, id) ? "" : suggestion_text(&nearest));
    }
    if (other->problem) {
        candidate->blame = other->blame;
        return reject(candidate, candidate, need, "%s needs '%s', which cannot load: %s", id, need->id,
                      candidates->all.items[other->blame].problem);
    }
    const char *version = manifest_of(other)->version;
    return !requirement_accepts(need, version) &&
           reject(candidate, candidate, need, "%s needs '%s', but %s is version %s", id, need->text, need->id, version);
}

static void check_needs(Candidates *candidates) {
    for (bool changed = true; changed;) {
        changed = false;
        ARRAY_EACH (candidate, candidates->all) {
            if (candidate->problem) continue;
            ARRAY_EACH (need, manifest_of(candidate)->depends)
                if (!candidate->problem) changed |= rejected_for_need(candidates, candidate, need);
        }
    }
}

static void check_dependencies(Candidates *candidates) {
    ARRAY_EACH (candidate, candidates->all)
        if (!candidate->problem) check_cycle(candidates, candidate);
    check_needs(candidates);
}

static void give_rank(const Candidates *candidates, Candidate *candidate, int *last) {
    if (!candidate || candidate->problem || candidate->rank) return;
    candidate->rank = ++*last;
    ARRAY_EACH (need, manifest_of(candidate)->depends) give_rank(candidates, by_id(candidates, need->id), last);
}

/* Ranks what is wanted and can load, so a mod that was read only for the sake of one that failed drops out. */
static void rank_all(const Candidates *candidates, Candidate *game) {
    int last = 0;
    ARRAY_EACH (candidate, candidates->all) candidate->rank = 0;
    give_rank(candidates, by_id(candidates, MOD_LIBRARY), &last);
    give_rank(candidates, game, &last);
    ARRAY_EACH (index, candidates->asked) give_rank(candidates, &candidates->all.items[*index], &last);
}

static Candidate *choose_game(Candidates *candidates) {
    ARRAY_EACH (index, candidates->asked) {
        Candidate *named = &candidates->all.items[*index];
        if (named->mod && manifest_of(named)->is_game) return named;
    }
    Candidate *needed = NULL;
    rank_all(candidates, NULL);
    ARRAY_EACH (candidate, candidates->all)
        if (candidate->rank && manifest_of(candidate)->is_game && (!needed || candidate->rank < needed->rank))
            needed = candidate;
    if (needed) return needed;
    candidates_add_id(candidates, MOD_DEFAULT_GAME);
    check_dependencies(candidates);
    return by_id(candidates, MOD_DEFAULT_GAME);
}

static void reject_other_games(Candidates *candidates, const Candidate *game) {
    ARRAY_EACH (candidate, candidates->all)
        if (!candidate->problem && candidate != game && manifest_of(candidate)->is_game)
            candidate->problem =
                text_format("%s and %s are both games, and only one game can be active", game->id, candidate->id);
    check_needs(candidates);
}

static bool rejected_for_company(const Candidates *candidates, Candidate *candidate) {
    ARRAY_EACH (clash, manifest_of(candidate)->conflicts) {
        Candidate *other = by_id(candidates, clash->id);
        if (!other || other == candidate || !other->rank || other->rank > candidate->rank) continue;
        if (requirement_accepts(clash, manifest_of(other)->version))
            return reject(candidate, candidate, clash, "%s conflicts with '%s', so %s is left out", candidate->id,
                          clash->text, candidate->id);
    }
    ARRAY_EACH (other, candidates->all) {
        if (!other->rank || other->rank >= candidate->rank) continue;
        ARRAY_EACH (clash, manifest_of(other)->conflicts)
            if (text_equal(clash->id, candidate->id) && requirement_accepts(clash, manifest_of(candidate)->version))
                return reject(candidate, other, clash, "%s conflicts with '%s', so %s is left out", other->id,
                              clash->text, candidate->id);
    }
    return false;
}

/* The mod that wishes for another version is left out, unless that would cost the game. */
static bool rejected_for_wish(const Candidates *candidates, Candidate *candidate, const Candidate *game) {
    ARRAY_EACH (wish, manifest_of(candidate)->optional) {
        Candidate *other = by_id(candidates, wish->id);
        if (other && other->rank && !requirement_accepts(wish, manifest_of(other)->version))
            return reject(candidate == game ? other : candidate, candidate, wish,
                          "%s works only with '%s', but %s is version %s", candidate->id, wish->text, wish->id,
                          manifest_of(other)->version);
    }
    return false;
}

/* One at a time and by rank, since leaving one out may settle the rest. */
static bool rejected_one(const Candidates *candidates, const Candidate *game) {
    for (size_t rank = 1; rank <= candidates->all.count; rank++)
        ARRAY_EACH (candidate, candidates->all)
            if ((size_t)candidate->rank == rank && rejected_for_company(candidates, candidate)) return true;
    ARRAY_EACH (candidate, candidates->all)
        if (candidate->rank && rejected_for_wish(candidates, candidate, game)) return true;
    return false;
}

static bool is_ready(const Candidates *candidates, const Candidate *candidate) {
    ARRAY_EACH (need, manifest_of(candidate)->depends)
        if (!by_id(candidates, need->id)->placed) return false;
    ARRAY_EACH (wish, manifest_of(candidate)->optional) {
        Candidate *other = by_id(candidates, wish->id);
        if (!other || !other->rank || other->placed) continue;
        ARRAY_EACH (each, candidates->all) each->visited = each->placed;
        if (!reaches(candidates, other, candidate, true, NULL)) return false; /* A wish that makes a cycle yields. */
    }
    return true;
}

static void place(ModSet *set, Candidate *candidate) {
    candidate->placed = true;
    ARRAY_PUSH(set->mods, mod_retain(candidate->mod));
}

static Candidate *next_to_load(const Candidates *candidates) {
    Candidate *next = NULL;
    ARRAY_EACH (candidate, candidates->all)
        if (candidate->rank && !candidate->placed && (!next || strcmp(candidate->id, next->id) < 0) &&
            is_ready(candidates, candidate))
            next = candidate;
    return next;
}

static ModSet *make_set(Candidates *candidates, Candidate *library, Candidate *game) {
    ModSet *set = mod_set_create();
    place(set, library);
    place(set, game);
    for (Candidate *next; (next = next_to_load(candidates));) place(set, next);
    ARRAY_EACH (candidate, candidates->all) {
        if (candidate->asked && candidate->problem)
            ARRAY_PUSH(set->problems, (ModProblem){text_copy(candidate->name), text_copy(candidate->problem)});
        if (candidate->location) ARRAY_PUSH(set->places, text_copy(candidate->location));
    }
    return set;
}

static ModSet *resolve(Candidates *candidates, Error *error) {
    check_dependencies(candidates);
    Candidate *game = choose_game(candidates), *library = by_id(candidates, MOD_LIBRARY);
    if (!game->problem && !manifest_of(game)->is_game)
        game->problem = text_format("%s/mod.lua: the default game must have kind = \"game\"", game->id);
    reject_other_games(candidates, game);
    for (rank_all(candidates, game); rejected_one(candidates, game); rank_all(candidates, game))
        check_needs(candidates);
    if (!library->problem && !game->problem) return make_set(candidates, library, game);
    error_set(error, "%s", library->problem ? library->problem : game->problem);
    return NULL;
}

ModSet *mod_set_resolve(const ModPlaces *places, const TextList *names, const ModSet *previous, Error *error) {
    Candidates candidates = {.finder = {.places = places}, .previous = previous};
    candidates_gather(&candidates, names);
    ModSet *set = resolve(&candidates, error);
    catalog_destroy(candidates.finder.catalog);
    candidates_free(&candidates);
    return set;
}

static char *problem_by_itself(Catalog *catalog, const ModPlaces *places, char *id) {
    Candidates candidates = {.finder = {.places = places, .catalog = catalog}, .manifests_only = true};
    Error error;
    candidates_gather(&candidates, &(TextList){.items = &id, .count = 1});
    ModSet *set = resolve(&candidates, &error);
    char *problem = !set ? text_copy(error.text) : set->problems.count ? text_copy(set->problems.items[0].text) : NULL;
    mod_set_release(set);
    candidates_free(&candidates);
    return problem;
}

void catalog_check(Catalog *catalog, const ModPlaces *places) {
    TextList found = {0}; /* Kept apart until the end, so that one entry's problem does not hide another's cause. */
    ARRAY_EACH (entry, catalog->entries)
        ARRAY_PUSH(found,
                   entry->problem || entry->shadowed ? NULL : problem_by_itself(catalog, places, entry->manifest.id));
    for (size_t i = 0; i < found.count; i++)
        if (found.items[i]) catalog->entries.items[i].problem = found.items[i];
    ARRAY_FREE(found);
}
