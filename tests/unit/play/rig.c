#include "play/rig.h"

#include "play/tools/random_input.h"

Play *play;
static Bytes said, told, answer;

static void on_print(void *context, const char *line, size_t size) {
    (void)context;
    bytes_printf(&said, "%.*s\n", (int)size, line);
}

static void on_warning(void *context, const char *message) { on_print(context, message, strlen(message)); }

Play *another_play(bool live) {
    return play_create(&(PlaySetup){.places.data = data_folder(), .print = on_print, .warn = on_warning, .live = live});
}

int rig_enter(void **unused) {
    said.count = 0;
    play = another_play(true);
    return home_enter(unused);
}

int rig_leave(void **unused) {
    play_destroy(play);
    return home_leave(unused);
}

void put(const char *path, const char *text) {
    Error error;
    assert_true(folder_create_for(path, &error) && file_replace(path, text, strlen(text), &error));
}

void put_game(const char *init) {
    put("g/mod.lua", "return { id = 'g', kind = 'game' }");
    put("g/init.lua", init);
}

bool begin(Play *which, const char *names) {
    TextList list = {0};
    for (size_t size; *names; names += size + (names[size] == ' ')) {
        const char *next = strstr(names, " ./");
        size = next ? (size_t)(next - names) : strlen(names);
        ARRAY_PUSH(list, mem_copy(names, size));
    }
    bool ok = play_new_game(which, &(NewGame){.mods = &list, .seed = 1, .players = 1, .view = DEFAULT_VIEW});
    text_list_free(&list);
    return ok;
}

void begin_game(const char *init) {
    put_game(init);
    if (!begin(play, "./g")) fail_msg("%s", heard());
}

void reload_game(const char *init) {
    put("g/init.lua", init);
    if (!play_reload(play)) fail_msg("%s", heard());
}

void ticks(int count) {
    while (count-- > 0)
        if (!play_tick(play, &(Input){.view = DEFAULT_VIEW})) fail_msg("%s", heard());
}

void random_ticks(int count, Rng *random) {
    Input input = {.view = DEFAULT_VIEW};
    while (count-- > 0) {
        random_input_next(&input, play_game(play), random);
        if (rng_unit(random) < 0.01) input.view.x = round(rng_between(random, 600, 2000));
        if (!play_tick(play, &input)) fail_msg("%s", heard());
    }
}

uint64_t hash_of(Play *which) {
    uint64_t hash = 0;
    if (!play_hash(which, &hash)) fail_msg("%s", heard());
    return hash;
}

const char *ask(const char *line) {
    answer.count = 0;
    play_console(play, mod_set_game(game_mods(play_game(play)))->id, line, &answer);
    return bytes_text(&answer);
}

const char *heard(void) {
    told.count = 0;
    bytes_put(&told, said.items, said.count);
    said.count = 0;
    return bytes_text(&told);
}
