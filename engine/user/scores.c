#include "user/scores.h"

#include <math.h>
#include <stdio.h>

enum { POINTS, INITIALS, BOARD, DATE, STANDING, SUMMARY, FIELDS };

static void fill_fields(const Score *score, char points[32], const char *fields[FIELDS]) {
    snprintf(points, 32, "%.16g", score->points);
    const char *filled[FIELDS] = {
        points, score->initials, score->board, score->date, score->practice ? "practice" : "ranked", score->summary};
    memcpy(fields, filled, sizeof filled);
}

void scores_add(UserFile *file, const Score *score) {
    char points[32];
    const char *fields[FIELDS];
    fill_fields(score, points, fields);
    user_file_change(file, CHANGE_ADD, "score", fields, FIELDS);
    user_file_save(file);
}

void scores_sign(UserFile *file, const Score *score, const char *initials) {
    char points[32];
    const char *old[FIELDS], *fields[FIELDS];
    fill_fields(score, points, old);
    fill_fields(score, points, fields);
    fields[INITIALS] = initials;
    user_file_amend(file, "score", old, fields, FIELDS);
    user_file_save(file);
}

static bool is_score(const UserLine *line) { return user_line_has_key(line, "score"); }

static const char *field(const UserLine *line, size_t index) {
    return index < line->values.count ? line->values.items[index] : "";
}

static bool parse(const UserLine *line, Score *score) {
    char *end = NULL;
    *score = (Score){strtod(field(line, POINTS), &end),
                     field(line, INITIALS),
                     field(line, BOARD),
                     field(line, DATE),
                     field(line, SUMMARY),
                     text_alike(field(line, STANDING), "practice")};
    bool standing_known = score->practice || !field(line, STANDING)[0] || text_alike(field(line, STANDING), "ranked");
    return end != field(line, POINTS) && !*end && isfinite(score->points) && score->board[0] && standing_known;
}

typedef struct {
    Score score;
    size_t place;
} Placed;

static int better_first(const void *left, const void *right) {
    const Placed *a = left, *b = right;
    if (a->score.points != b->score.points) return a->score.points > b->score.points ? -1 : 1;
    return a->place < b->place ? -1 : 1;
}

Scores scores_of(const UserFile *file, const char *board) {
    ARRAY(Placed) found = {0};
    ARRAY_EACH (line, file->lines) {
        Placed placed = {.place = found.count};
        if (is_score(line) && parse(line, &placed.score) && text_equal(placed.score.board, board))
            ARRAY_PUSH(found, placed);
    }
    if (found.count) qsort(found.items, found.count, sizeof *found.items, better_first);
    Scores scores = {0};
    ARRAY_EACH (placed, found) ARRAY_PUSH(scores, placed->score);
    ARRAY_FREE(found);
    return scores;
}

TextList scores_boards(const UserFile *file) {
    TextList boards = {0};
    ARRAY_EACH (line, file->lines) {
        Score score;
        if (is_score(line) && parse(line, &score) && !text_list_has(&boards, score.board))
            ARRAY_PUSH(boards, text_copy(score.board));
    }
    return boards;
}

void scores_check(const UserFile *file) {
    ARRAY_EACH (line, file->lines) {
        Score score;
        if (!is_score(line) || parse(line, &score)) continue;
        user_file_complain(file, line,
                           "expected 'score = points, initials, game, date, ranked or practice, summary'; "
                           "this line is kept but not used");
        return;
    }
}
