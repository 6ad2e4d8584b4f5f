/* The meaning of scores.txt. Lines are never removed, so no score is lost to a full table. */
#pragma once

#include "user/user_file.h"

/* The strings are borrowed. */
typedef struct {
    double points;
    const char *initials, *board, *date, *summary; /* A board is a game and its mods: "asteroids/classic". */
    bool practice;
} Score;
typedef ARRAY(Score) Scores;

void scores_add(UserFile *file, const Score *score);                        /* And saves. */
void scores_sign(UserFile *file, const Score *score, const char *initials); /* One that was added. And saves. */
Scores scores_of(const UserFile *file, const char *board); /* Best first, and earliest among equals. ARRAY_FREE it. */
TextList scores_boards(const UserFile *file);
void scores_check(const UserFile *file); /* Warns of the first line that cannot be used. */
