/* Each input is a whole replay. */
#include "stored.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    Play *play = eventful_play();
    REQUIRE(play_save_replay(play, "seed.replay", &(Error){0}));
    play_destroy(play);
    start_from(&(TextList){(char *[]){"seed.replay"}, 1, 1}, 8192, argc, argv);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = write_sealed(&REPLAY_FORMAT, data, size);
    Play *play = small_play(false);
    play_a_little(play, play_open_replay(play, path), 40, path);
    return 0;
}
