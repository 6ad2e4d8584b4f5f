/* Each input is a whole save. snapshot_fuzz.c goes deeper into the snapshot that it holds. */
#include "stored.h"

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    Play *play = eventful_play();
    REQUIRE(play_save(play, "seed.save", &(Error){0}));
    play_destroy(play);
    start_from(&(TextList){(char *[]){"seed.save"}, 1, 1}, 4096, argc, argv);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = write_sealed(&SAVE_FORMAT, data, size);
    Play *play = small_play(false);
    play_a_little(play, play_load(play, path, &(NewGame){0}), 3, path);
    return 0;
}
