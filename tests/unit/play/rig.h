/* A live play of mods that a test writes into a folder of its own. */
#pragma once

#include "game/internal.h"
#include "home.h"
#include "play/play.h"

extern Play *play;
#define KEEPSAKE in_tests("fixtures/home/mods/keepsake")

int rig_enter(void **unused);
int rig_leave(void **unused);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_enter, rig_leave)

void put(const char *path, const char *text); /* Unlike put_file, by renaming, which always changes the stamp. */
void put_game(const char *init);              /* The game "g", in ./g. */
Play *another_play(bool live);
bool begin(Play *which, const char *names); /* As "./g ./m": the first may have spaces. Seed 1. */
void begin_game(const char *init);
void reload_game(const char *init);

void ticks(int count);
void random_ticks(int count, Rng *random);
uint64_t hash_of(Play *which);
const char *ask(const char *line); /* In the game's console. The text lasts until the next call. */
const char *heard(void);           /* What was printed and warned since the last call, a line each. */
