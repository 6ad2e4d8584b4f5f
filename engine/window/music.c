#include "window/music.h"

#define AUDITION_SECONDS 1.5

MusicWish music_follow(MusicFollower *follower, Session *session, bool running, int ticks, double now) {
    const Game *game = play_game(session->play);
    const int *setting = session->user->setting;
    uint64_t tick = play_status(session->play)->tick;
    bool muted = !setting[SETTING_VOLUME] || !setting[SETTING_MUSIC_VOLUME];
    MusicWish wish = game && session->mode == MODE_ATTRACT ? game_title_music(game) : (MusicWish){0};
    if (game && !wish.track) { /* The title's own track plays on, whatever becomes of the games behind it. */
        wish = game_music(game);
        wish.jumped = muted || session->games != follower->games || tick != follower->tick + (uint64_t)ticks;
    }
    wish.held = muted || (!running && now >= follower->audition_ends);
    follower->games = session->games;
    follower->tick = tick;
    return wish;
}

void music_audition(MusicFollower *follower, double now) { follower->audition_ends = now + AUDITION_SECONDS; }
