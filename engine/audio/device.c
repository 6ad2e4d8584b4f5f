#include "audio/device.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include "base/text.h"

enum { DEVICE_FRAMES = 512, STAND_IN_FRAMES = 64 }; /* Closing waits for one buffer. */

static struct {
    SDL_Thread *opener;
    DeviceFeed *feed;
    void *context;
    bool open, standing_in;
} device;

static bool open_mixer(int frames) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return false;
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, frames, NULL, 0) == 0) return true;
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return false;
}

static void close_mixer(void) {
    Mix_HookMusic(NULL, NULL);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void ignore_alsa(const char *file, int line, const char *function, int code, const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA prints a screenful to the terminal where a modder looks for errors. */
static void quieten_alsa(void) {
    static void *alsa; /* Never unloaded, or it would forget. */
    if (!alsa) alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(__typeof__(ignore_alsa) *) = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler) set_handler(ignore_alsa);
}

static int open_in_background(void *unused) {
    (void)unused;
    quieten_alsa();
    device.open = open_mixer(DEVICE_FRAMES);
    if (device.open) Mix_HookMusic(device.feed, device.context);
    return 0;
}

void device_open(DeviceFeed *feed, void *context) {
    device_end_decoding();
    device.feed = feed;
    device.context = context;
    device.opener = SDL_CreateThread(open_in_background, "open audio", NULL);
}

bool device_wait(void) {
    SDL_WaitThread(device.opener, NULL);
    device.opener = NULL;
    return device.open;
}

void device_close(void) {
    if (device_wait()) close_mixer();
    device.open = false;
}

/* Returns the old value, or NULL. Older versions of SDL read the driver from the environment alone. */
static char *swap_variable(const char *name, const char *value) {
    const char *current = getenv(name);
    char *old = current ? text_copy(current) : NULL;
    if (value) setenv(name, value, 1);
    else unsetenv(name);
    return old;
}

bool device_begin_decoding(Error *error) {
    if (device_wait() || device.standing_in) return true;
    /* Without the second, SDL would swallow a Ctrl-C meant for a headless command. */
    static const char *const settings[][2] = {{"SDL_AUDIODRIVER", "dummy"}, {SDL_HINT_NO_SIGNAL_HANDLERS, "1"}};
    char *old[COUNT_OF(settings)];
    for (size_t i = 0; i < COUNT_OF(settings); i++) old[i] = swap_variable(settings[i][0], settings[i][1]);
    device.standing_in = open_mixer(STAND_IN_FRAMES);
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        free(swap_variable(settings[i][0], old[i]));
        free(old[i]);
    }
    return device.standing_in || error_set(error, "cannot be decoded, as SDL_mixer did not start: %s", Mix_GetError());
}

void device_end_decoding(void) {
    if (device.standing_in) close_mixer();
    device.standing_in = false;
}
