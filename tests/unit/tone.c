#include "tone.h"

#include "base/maths.h"
#include "os/files.h"
#include "testing.h"

static bool encode(const char *path, int format, int rate, double seconds) {
    SNDFILE *out = sf_open(path, SFM_WRITE, &(SF_INFO){0, rate, 1, .format = format});
    if (!out) return false;
    for (int i = 0; i < seconds * rate; i++) sf_write_double(out, &(double){sin(TAU * 440 * i / rate) / 2}, 1);
    sf_close(out);
    return path_facts(path).size > 0;
}

void put_tone(const char *path, int format, int rate, double seconds) {
    if (encode(path, format, rate, seconds)) return;
    assert_false(encode(path, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 8000, 0.1));
    skip_because("this libsndfile is built without encoders");
}
