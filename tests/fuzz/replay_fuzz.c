#include "stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = write_sealed(&REPLAY_FORMAT, data, size);
    Play *play = fuzzed_play();
    play_a_little(play, play_open_replay(play, path), path);
    return 0;
}
