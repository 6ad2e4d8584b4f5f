/* The first half of mod_set_resolve: reading the mods that were named, and all that they depend on. */
#pragma once

#include "mods/catalog.h"

typedef struct {
    char *name;     /* Its id, or the name that was asked for if it could not be read. */
    char *id;       /* What other mods find it by; "" if they cannot. */
    char *location; /* NULL if it was not found. */
    Mod *mod;       /* NULL if it could not be read. */
    char *problem;  /* NULL while it may yet load. */
    int blame;      /* The candidate whose own problem is at the bottom of this one's. */
    bool asked;
    int rank; /* From 1, among those that will load. Of two that conflict, the lower stays. */
    bool visited, placed;
} Candidate;

typedef struct {
    ModFinder finder;
    const ModSet *previous;
    bool manifests_only; /* The mods have no files, and the finder's catalog is borrowed. */
    ARRAY(Candidate) all;
    ARRAY(int) asked; /* In the order named. */
} Candidates;

void candidates_gather(Candidates *candidates, const TextList *names);
/* Reads it and its dependencies, which moves `all`. -1 if there is no such mod. */
int candidates_add_id(Candidates *candidates, const char *id);
int mod_candidates_find(const Candidates *candidates, const char *id); /* -1 when absent. */
void candidates_free(Candidates *candidates);
