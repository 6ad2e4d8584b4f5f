#include "watching.h"

double now;

void set_place(Watch *watch, const char *path) {
    TextList places = {0};
    ARRAY_PUSH(places, text_copy(path));
    watch_set_places(watch, &places);
    text_list_free(&places);
}

Watch *watching(const char *path) {
    put_file("m/init.lua", "0");
    Watch *watch = watch_create();
    set_place(watch, path);
    return watch;
}

bool look(Watch *watch) { return watch_poll(watch, now += WATCH_INTERVAL); }

void assert_one_report(Watch *watch) {
    assert_false(look(watch));
    assert_true(look(watch));
    assert_true(watch_still_settled(watch));
    assert_false(look(watch));
}
