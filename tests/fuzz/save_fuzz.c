#include "stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = write_sealed(&SAVE_FORMAT, data, size);
    Play *play = fuzzed_play();
    play_a_little(play, play_load(play, path, &(NewGame){0}), path);
    return 0;
}
